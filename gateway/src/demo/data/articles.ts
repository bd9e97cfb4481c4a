import type { ResourceKind, ResourceSection } from '@portal/shared-contracts/discover';

interface Article {
  title: string;
  summary: string;
  sections: ResourceSection[];
}

export const DEMO_ARTICLES: { kind: ResourceKind; en: Article; zh: Article }[] = [
  {
    kind: 'guide',
    en: {
      title: 'Survey a site before you quote',
      summary: 'Size the upload, the power and the camera count in one visit.',
      sections: [
        {
          heading: 'Walk the site',
          steps: [
            'List every entrance, till and dock. Each needs a camera at face height.',
            'Note where the sun is at opening and closing time, and avoid facing it.',
            'Measure the longest cable run. Ethernet stops at 100 m (328 ft).',
          ],
        },
        {
          heading: 'Check the upload',
          text: 'Test the upload speed during business hours. Allow about 1 Mbit/s for each camera that records to the cloud, and keep a third of the line free for the business itself.',
        },
        {
          heading: 'Check the power',
          text: 'An 802.3af port gives up to 15.4 W. Add up the cameras at their night-time draw, with infrared on, and stay under 80% of the switch’s PoE budget.',
        },
      ],
    },
    zh: {
      title: '报价前如何勘察现场',
      summary: '一次到访，确定上行带宽、供电和摄像机数量。',
      sections: [
        {
          heading: '巡查现场',
          steps: [
            '列出所有出入口、收银台和装卸口，每处都需要一台与人脸等高的摄像机。',
            '记录开门和打烊时的太阳方位，避免逆光。',
            '测量最长的布线距离，网线不能超过 100 米。',
          ],
        },
        {
          heading: '检查上行带宽',
          text: '在营业时间测试上行速度。每台云端录像的摄像机约需 1 Mbit/s，并为客户自身业务保留三分之一的带宽。',
        },
        {
          heading: '检查供电',
          text: '802.3af 端口最多提供 15.4 W。按夜间开启红外时的功耗累加，总和不要超过交换机 PoE 预算的 80%。',
        },
      ],
    },
  },
  {
    kind: 'guide',
    en: {
      title: 'Bring an offline camera back',
      summary: 'Find the cause from your desk before you send a van.',
      sections: [
        {
          heading: 'One camera, or the whole site?',
          text: 'Open Device Health Alerts and filter by the site. “Bridge offline” means power or internet at the site. “Camera offline” with the bridge online means one cable, one port or one camera.',
        },
        {
          heading: 'Ask the customer to try',
          steps: [
            'Check that the bridge and the switch have lights.',
            'Unplug the camera’s cable at the switch for 30 seconds.',
            'Move the cable to another port, and wait five minutes.',
          ],
        },
        {
          heading: 'If you have to go',
          text: 'Take a short patch cable and test the camera at the switch. If it works there, the run is at fault; water in an outdoor connector is the usual cause.',
        },
      ],
    },
    zh: {
      title: '让离线摄像机恢复在线',
      summary: '先远程找出原因，再决定是否派人上门。',
      sections: [
        {
          heading: '是单台摄像机，还是整个站点？',
          text: '打开“设备健康告警”并按站点筛选。“网桥离线”说明现场断电或断网；网桥在线而“摄像机离线”，则问题出在某根线缆、某个端口或摄像机本身。',
        },
        {
          heading: '请客户先尝试',
          steps: [
            '确认网桥和交换机的指示灯亮着。',
            '在交换机一端拔下摄像机网线，等待 30 秒后插回。',
            '把网线换到另一个端口，等待五分钟。',
          ],
        },
        {
          heading: '如果必须上门',
          text: '带一根短跳线，在交换机旁直接测试摄像机。若能正常工作，说明是布线故障，最常见的原因是室外接头进水。',
        },
      ],
    },
  },
  {
    kind: 'guide',
    en: {
      title: 'Choose the right license term',
      summary: 'When a term starts, when it ends, and which cameras can take it.',
      sections: [
        {
          heading: 'Stock doesn’t age',
          text: 'A term starts when you assign the license, not when you buy it, and runs to the end of its last day in the site’s time zone. License Pool shows what you have in stock.',
        },
        {
          heading: 'Match the contract',
          steps: [
            'Use one year for a customer on a rolling agreement.',
            'Use three or five years to match a lease, so that both renew together.',
            'Check the maker first: third-party cameras can’t take Core AI for 5 or 10 years.',
          ],
        },
      ],
    },
    zh: {
      title: '如何选择许可证期限',
      summary: '期限何时开始、何时结束，以及哪些摄像机可以使用。',
      sections: [
        {
          heading: '库存不会过期',
          text: '期限从分配许可证时开始计算，而不是从购买时开始，并在站点时区的最后一天结束时到期。可在“许可证池”查看库存。',
        },
        {
          heading: '与合同匹配',
          steps: [
            '滚动续约的客户选择一年期。',
            '有租赁合同的选择三年或五年期，让两者同时续约。',
            '先确认厂商：第三方摄像机无法使用 5 年或 10 年期的 Core AI。',
          ],
        },
      ],
    },
  },
  {
    kind: 'sales',
    en: {
      title: 'Five questions for a first call',
      summary: 'Learn what the customer needs to see before you talk about cameras.',
      sections: [
        {
          heading: 'Ask',
          steps: [
            'What happened that made you call now?',
            'The last time you needed footage, how long did it take to find?',
            'How would you know today if a camera had stopped recording?',
            'Who needs to see which site?',
            'How many days does your insurer require you to keep?',
          ],
        },
        {
          heading: 'Then',
          text: 'Repeat the costliest problem in the customer’s own words, and book the site survey before the call ends.',
        },
      ],
    },
    zh: {
      title: '首次通话的五个问题',
      summary: '先了解客户需要看到什么，再谈摄像机。',
      sections: [
        {
          heading: '提问',
          steps: [
            '是什么事情促使您现在联系我们？',
            '上次调取录像花了多长时间？',
            '如果某台摄像机停止录像，您现在如何得知？',
            '哪些人需要查看哪些站点？',
            '保险公司要求录像保存多少天？',
          ],
        },
        {
          heading: '接下来',
          text: '用客户自己的话复述代价最大的那个问题，并在通话结束前约好现场勘察。',
        },
      ],
    },
  },
  {
    kind: 'sales',
    en: {
      title: 'Answer “why a subscription?”',
      summary: 'Three common objections, and an honest reply to each.',
      sections: [
        {
          heading: '“A recorder is cheaper”',
          text: 'On the first day it is. Compare five years instead: replacement disks, a call-out for each fault, and the footage that leaves the building with a stolen recorder.',
        },
        {
          heading: '“We just bought cameras”',
          text: 'Keep them. A bridge connects third-party cameras, so the quote is for the bridge and the licenses alone.',
        },
        {
          heading: '“Who can see our video?”',
          text: 'The customer decides. Without their consent a dealer can’t even see device health, and no level of dealer access allows downloading or sharing.',
        },
      ],
    },
    zh: {
      title: '如何回答“为什么要订阅？”',
      summary: '三种常见异议，以及坦诚的回应。',
      sections: [
        {
          heading: '“录像机更便宜”',
          text: '第一天确实如此。请按五年来比较：更换硬盘、每次故障的上门费，以及录像机被盗时一并丢失的录像。',
        },
        {
          heading: '“我们刚买了摄像机”',
          text: '可以继续使用。网桥能够接入第三方摄像机，因此只需为网桥和许可证报价。',
        },
        {
          heading: '“谁能看到我们的视频？”',
          text: '由客户决定。未经客户同意，经销商连设备健康状况都看不到；任何级别的经销商权限都不允许下载或分享。',
        },
      ],
    },
  },
  {
    kind: 'marketing',
    en: {
      title: 'An email for your existing customers',
      summary: 'A short note, ready to copy, that offers a camera health check.',
      sections: [
        { heading: 'Subject', text: 'Are all of your cameras recording?' },
        {
          heading: 'Message',
          text: 'Most people learn that a camera has failed on the day they need its footage. We can now watch your system’s health and call you first. Reply with a good time, and we’ll check every camera at one of your sites.',
        },
        {
          heading: 'Before you send',
          steps: [
            'Send it from the person whom the customer knows.',
            'Start with systems that are more than three years old.',
            'Follow up once, by phone, a week later.',
          ],
        },
      ],
    },
    zh: {
      title: '写给老客户的一封邮件',
      summary: '可直接复制的简短邮件，邀请客户做一次摄像机健康检查。',
      sections: [
        { heading: '主题', text: '您的摄像机都在正常录像吗？' },
        {
          heading: '正文',
          text: '大多数人直到需要录像的那一天，才发现摄像机早已故障。现在我们可以持续监测您系统的健康状况，并第一时间通知您。请回复您方便的时间，我们将为您的一个站点检查所有摄像机。',
        },
        {
          heading: '发送之前',
          steps: ['由客户熟悉的人发出。', '先从使用超过三年的系统开始。', '一周后电话跟进一次。'],
        },
      ],
    },
  },
];
