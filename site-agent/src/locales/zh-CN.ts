import type english from './en-US';

export default {
  usage: `用法：node site-agent.mjs --portal URL --code CODE [选项]

  --portal URL       门户地址。配对后会被记住。
  --code CODE        “连接此站点”给出的配对码，只需使用一次。
  --camera URL       按 rtsp:// 或 ONVIF http:// 地址添加摄像机，可重复使用。
  --no-discovery     不在网络中搜索摄像机。
  --state DIR        保存令牌和参考画面的文件夹。
  --ffmpeg FILE      ffmpeg 不在 PATH 中时，指定其位置。
  --install-service  今后作为 systemd 服务运行（Linux，需 root 权限）。
  --version          显示版本。`,
  badOption: '{{problem}}\n使用 --help 可查看全部选项。',
  strayArgument: '有参数缺少对应的选项。请把每个摄像机地址加上引号，放在 --camera 之后。',
  badPortal: '--portal 必须是网址，例如 https://partners.example.com。',
  badCamera:
    '第 {{number}} 台摄像机的地址无效。请给出 IP 地址、ONVIF 地址（http://…）或 RTSP 地址（rtsp://…），并加上引号。',
  notPaired: '此代理尚未配对。请在门户中打开站点，选择“连接此站点”，然后运行其中显示的命令。',
  noFfmpeg: `代理需要 ffmpeg，但无法运行“{{program}}”。请安装后重试，或用 --ffmpeg 指定其位置。
  Debian、Ubuntu：sudo apt install ffmpeg
  macOS：brew install ffmpeg
  Windows：winget install Gyan.FFmpeg`,
  stateUnusable:
    '无法使用状态文件夹 {{folder}}（{{cause}}）。请用 --state 指定一个可写入的文件夹。',
  stateDamaged: '{{file}} 已损坏。请删除它，并用新的配对码重新配对。',
  alreadyRunning: '另一个代理正在使用状态文件夹 {{folder}}，请先停止它。',

  unknownHost: '找不到 {{portal}} 中的域名。请检查 --portal 后的地址和这台电脑的网络连接。',
  noAnswer: '{{portal}} 没有响应（{{cause}}）。请检查 --portal 后的地址和这台电脑的网络连接。',
  notThePortal:
    '{{portal}} 返回了 HTTP {{status}}，但不是门户的响应。请检查 --portal 后的地址；如果地址正确，门户可能暂时不可用。',
  redirected: '{{portal}} 跳转到了 {{target}}。如果那是您的门户，请把它写在 --portal 之后。',
  untrustedCertificate:
    '{{portal}} 的证书不受信任（{{cause}}）。请检查地址和这台电脑的时钟。如果贵公司使用自己的证书颁发机构，请把 NODE_EXTRA_CA_CERTS 设为其 PEM 文件后重试。',
  unencrypted: '警告：{{portal}} 未加密。试用之外请使用 https 地址。',
  tokenRefused:
    '门户已不再识别此代理：其网桥已被移除，或已在别处重新配对。请通过“连接此站点”获取新的配对码，并带上 --code 运行。',

  paired: '已与 {{site}}（{{customer}}）配对，网桥序列号为 {{serial}}。',
  reporting: '正在向 {{portal}} 上报。请在门户中选择摄像机。',
  retrying: '{{problem}} 代理会继续重试。',
  restricted: '客户未允许监控，代理不会访问任何摄像机。',
  cameraAdded: '已添加 {{address}}。',
  cameraRefused: '未能添加 {{address}}：{{problem}}',
  loginUnreadable: '某台摄像机的登录信息不是为此代理加密的。请在门户中重新输入。',

  notWatched: '站点代理未监控此摄像机。',
  cameraSilent: '摄像机无响应。',
  refusedPassword: '摄像机拒绝了密码。',
  noPicture: '摄像机未发送画面。',
  undecodable: '无法解码摄像机的画面。请将其设为 H.264、H.265 或 MJPEG。',
  notRestartable: '无法从这里重启此摄像机。',
  restartForbidden: '该摄像机账号无权重启。请提供管理员账号。',
  restartDeclined: '摄像机拒绝重启。',
  checkIsOff: '此摄像机的画面检查已关闭。',
  cannotSave: '站点代理无法写入其状态文件夹。',
  cannotCheck: '无法检查画面。',
  wrongProtocol: '该地址既不是 ONVIF 也不是 RTSP。',
  cameraAnswers: '摄像机已响应。',
  notACamera: '该地址没有 ONVIF 或 RTSP 服务。',

  needsFullAccess: '客户未授予完全管理权限。',
  monitoringRefused: '客户未允许监控。',
  unknownCommand: '站点代理无法执行此操作。',
  interrupted: '站点代理在完成之前被重启了。',
  wrongChecksum: '下载的文件校验和不符，未予使用。',
  programReadOnly: '站点代理没有权限替换自身的文件。',
  trialFailed: '新版本无法上报，已继续使用旧版本。',
  upgraded: '已升级到 {{version}}。',
  rolledBack: '新版本运行失败（{{cause}}），已恢复旧版本。',

  serviceNeedsSystemd:
    '--install-service 需要带 systemd 的 Linux。手册中说明了如何在 Windows 或 macOS 上自动启动代理。',
  serviceNeedsRoot: '--install-service 必须以 root 身份运行。请在命令前加上 sudo。',
  serviceNeedsSystemNode: '服务无法使用位于主目录中的 {{program}}。请为所有用户安装它，然后重试。',
  serviceInstalled: '服务已在运行。查看日志：journalctl -u {{name}} -f',
} satisfies typeof english;
