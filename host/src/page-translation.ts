/** The `<font>` element that a browser's translator has put in the place of a text node. */
const replacements = new WeakMap<Node, ChildNode>();
const claimed = new WeakSet<Node>();

const isUnclaimedFont = (node: Node | null): node is ChildNode =>
  node?.nodeName === 'FONT' && !claimed.has(node);

function trackReplacements(records: MutationRecord[], observer: MutationObserver): void {
  for (const { type, target, removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    // React has changed a text node that was replaced. Putting it back gets it translated again.
    if (type === 'characterData') {
      replacements.get(target)?.replaceWith(target);
      replacements.delete(target);
    }
    for (const removed of removedNodes) {
      if (!(removed instanceof Text)) continue;
      const replacement = [...addedNodes, previousSibling, nextSibling].find(isUnclaimedFont);
      if (!replacement) continue;
      claimed.add(replacement);
      replacements.set(removed, replacement);
      observer.observe(removed, { characterData: true });
    }
  }
}

/**
 * Page translation swaps text nodes for `<font>` elements, while React keeps the originals. It would
 * crash on removing one or inserting before one, and show stale text after changing one. This sends
 * those three operations, from every React root, to the element that has replaced the text.
 */
export function survivePageTranslation(): void {
  const observer = new MutationObserver(trackReplacements);
  observer.observe(document.body, { childList: true, subtree: true });

  function inPage(node: Node, parent: Node): Node | null {
    if (!(node instanceof Text) || node.parentNode === parent) return node;
    trackReplacements(observer.takeRecords(), observer);
    return [node, replacements.get(node)].find((each) => each?.parentNode === parent) ?? null;
  }

  // eslint-disable-next-line @typescript-eslint/unbound-method -- Each is called with its node.
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    const shown = inPage(child, this);
    if (shown) removeChild.call(this, shown);
    return child;
  };
  Node.prototype.insertBefore = function <Added extends Node>(
    added: Added,
    before: Node | null,
  ): Added {
    insertBefore.call(this, added, before && inPage(before, this));
    return added;
  };
}
