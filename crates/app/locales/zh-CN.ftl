## Commands

play = 开始
next-section = 下一栏
continue = 继续
pause = 暂停
resume = 继续
quit = 退出
ok = 确定
retry = 重来
hold-to-retry = 按住重来
results = 成绩
menu = 主页
more = 更多
help = 帮助
close = 关闭
other-language = English
mute = 静音
unmute = 开启声音
full-screen = 全屏
keep-playing = 继续游戏
play-again = 再来一局
rematch = 再战一局
twice-to-retry = 按两次重来
download = 下载记录
open-file = 打开文件
leave = 离开
choose = 选择
options = 选项
records = 记录
settings = 设置
back = 返回
change = 更改
next-page = 下一页
try = 试一试
done = 完成
cancel = 取消
watch = 回放
watch-the-bot = 看电脑玩
open = 打开
folder-up = 上一级
delete = 删除
import = 导入
replace = 替换
restore = 恢复
keep-both = 都保留
keep-mine = 保留我的

## Keys and buttons

key-space = 空格
button-left = 左移
button-right = 右移
button-down = 下移
button-hard_drop = 直落
button-rotate = 旋转
button-rotate_on = 顺时针
button-rotate_back = 逆时针
button-flip = 转半圈
button-hold = 暂存

## Home

name = 方块
tab-play = 游戏
shelf-modern = 现代
shelf-classics = 经典
shelf-own = 自制
not-played = 还没玩过
not-finished = 尚未完成过
no-ranked-game = 暂无上榜成绩
no-wins-under-these-names = 暂无胜场
card-unfinished = 继续上次的对局
card-broken = 文件有错误
card-field = 场地 { $width } × { $height }
more-below = 下方还有：{ $titles }
list-of-two = { $first }、{ $second }
unfinished = { $title } · 未完成
shelf-more = 更多
shelf-for-two = 两人一个键盘
shelf-side-by-side = 同场竞技，互送垃圾行
shelf-against = 自选游戏和电脑
opponent = 对手
partner = 搭档
computer = { $name } · { $n } 级
outsider = 外部程序
is-playing = { $player } 在玩

## Play

score = 得分
level = 等级
lines = 行数
time = 时间
speed = 每秒块数
garbage = 垃圾行
your-best = 最好成绩
next = 下一个
hold = 暂存
best-three = 最高分：
player = 玩家 { $n }
any-key-starts = 按任意键开始
any-tap-starts = 点一下开始
any-key-quits = 按任意键退出
paused = 已暂停
quit-question = 要退出本局吗？
retry-question = 结束本局并重来？
again-question = 再来一局吗？
game-over = 游戏结束
finished = 通关
out-of-pieces = 方块用完了
finished-together = 合力通关
final-score = 你的得分：{ $score }
new-record = 新纪录！
player-wins = { $player } 获胜
wins-so-far = 总比分 { $first } 比 { $second }
figures-of-winner = 数据为胜者的
figures-of-own = 数据为你的，他人对局为胜者的
figures-of-first = 数据为玩家 1 的
clear-name = { $count ->
    [0] { "" }
    [1] 单消
    [2] 双消
    [3] 三消
    [4] 四消
   *[other] { $n } 消
}
spin = { $piece } 旋
mini-spin = 迷你 { $piece } 旋
back-to-back = 背靠背 ×{ $n }
combo = 连击
perfect-clear = 全消
perfect-clears = 全消次数
cascade-of = 连锁 ×{ $n }
combo-of = { $n } 连击
chain-of = 背靠背 ×{ $n }
surge-of = 蓄力 { $n }
round-won = { $player } 赢得本局
round-number = 第 { $n } 局
round-drawn = 本局平手
time-up = 时间到
rubble = 废墟
time-left = 剩余时间
pieces-left = 剩余方块
pace = 对比最好成绩
pace-short = 对比最佳
finesse = 极简率
grade = 段位
next-grade = 下一段位
sent = 攻击
player-name = 玩家
rounds = 胜局
seconds = { $n } 秒

## Results and records

pieces = 块数
quads = 四消
spins = T 旋
best-combo = 最高连击
no-winner = 未分胜负
match-won = 胜 { $own }–{ $other }
match-lost = 负 { $own }–{ $other }
left-early = 中途退出
line-count = { $n } 行
new-best = 新纪录
new-best-by = 新纪录  { $gap }
equals-best = 追平纪录
short-of-best = 距纪录差 { $gap }
unranked-seed = 种子 { $seed }：不计入排名
unranked-duplicate = 已在别处继续：不计入排名
last-runs = { $count ->
    [0] 最近成绩
   *[other] 最近 { $n } 局
}
wins = 累计胜场
splits = 每十行用时
date = 日期
game-count = 共 { $n } 局
no-scores = 还没有成绩
no-progress = 放满 20 块的对局会画在这里
no-reviews = 放满 20 块的对局，复盘后会显示在这里
earlier-rules = { $title }（旧规则）
graded = 段位 { $grade } · { $score }
grade-earned = 段位 { $grade }
keys-a-piece = 每块按键
sent-a-minute = 每分攻击
unranked-unfinished = 未完成：不计入排名
all-games = 全部游戏
view-best = 最佳
view-history = 历史
view-progress = 进步
view-totals = 总计
next-view = 切换视图
choose-a-game = 选择对局
result = 成绩
speed-short = 每秒块数
standing-unfinished = 未完成
standing-unranked = 不计排名
standing-imported = 导入
games = 局数
time-played = 游戏时长
keys-pressed = 按键次数
unranked-bot = 电脑的对局：不计入排名
unranked-partner = 不计排名：搭档是电脑
standing-bot = 电脑
against = 对阵 { $player }

## Replays

slower = 减速
faster = 加速
piece-back = 上一块
piece-on = 下一块
skip-back = 后退10秒
skip-on = 前进10秒
to-start = 开头
to-end = 结尾
seek = 跳转
round-back = 上一局
round-on = 下一局
round-of = 第 { $round }/{ $rounds } 局 · 第 { $piece } 块
doubtful-above = 注意
doubtful-name = 与原局不符
piece-of = 第 { $piece } / { $pieces } 块

## Settings

page-handling = 手感
page-keys = 按键
page-pads = 手柄
page-sound = 声音
page-look = 画面
page-files = 文件
page-general = 通用
on = 开
off = 关
milliseconds = { $n } 毫秒
instant = 瞬间
samples = { $n } 个采样
test-board = 试玩区
for-player = 玩家
for-player-note = 两位玩家各有一套设置。单人游戏使用玩家 1 的设置。
preset = 预设
preset-note = “默认”适合大多数人，“快速”和“竞速”适合熟练的玩家。
preset-default = 默认
preset-fast = 快速
preset-sprinter = 竞速
preset-own = 自定义
das = 移动延迟 (DAS)
das-note = 按住左右键多久之后方块开始连续移动。怀旧和大师使用各自的时序。
arr = 移动间隔 (ARR)
arr-note = 连续移动时每一格的间隔。0 表示直接移到墙边。
soft-drop = 下移速度
soft-drop-note = 在现代规则中，按住下键时方块下落快多少倍。
das-cut = DAS 打断
das-cut-note = 直落之后，下一个方块在多长时间内不会连续移动。
das-cancel = 换向重新蓄力
das-cancel-note = 按住的方向被反方向打断后，需要重新等待。
turn-at-spawn = 预先旋转
turn-at-spawn-note = 没有方块时按住旋转键，下一个方块出现时即被旋转。
hold-at-spawn = 预先暂存
hold-at-spawn-note = 按住暂存键不放，下一个方块出现时即被暂存。
drop-guard = 直落保护
drop-guard-note = 方块自行锁定后，多长时间内忽略直落键。
handling-unused = 在此终端里，按住按键时按系统的速度重复
family = 适用于
family-note = 同一类游戏共用一套按键。
key-note = 每个动作最多四个按键。一个按键有两个动作时，排在前面的生效。
add-key = 添加
remove-key = 移除
press-a-key = 请按一个键…
press-a-button = 请按手柄按钮…
key-is-reserved = 这个键由游戏或系统占用，请换一个。
button-is-reserved = Select 固定为重来，Start 固定为暂停，请换一个按钮。
wants-a-key = 这一行需要键盘上的键。手柄请在“手柄”页设置。
wants-a-button = 这一行需要手柄按钮。键盘请在“按键”页设置。
no-key = 没有按键
key-clash = 冲突：{ $others }
reset-keys = 恢复默认按键
reset-keys-note = 只影响这一类游戏。
reset-about = 你自己的绑定会被清除。
no-pads = 还没有手柄：插入后按任意按钮
pads-unused = 手柄可在窗口和浏览器中使用
dead-zone = 摇杆死区
dead-zone-note = 左摇杆要推多远才算数。
reset-pad = 恢复默认按钮
reset-pad-note = 只影响这位玩家。Start 总是暂停，Select 总是重来。
muted = 静音
muted-note = 同时关闭音乐和音效。
music-volume = 音乐
music-volume-note = 调到 0 即可关闭音乐。
effects-volume = 音效
effects-volume-note = 移动、下落和消行的声音。
buffer = 声音缓冲
buffer-note = 有杂音就调大，想减少延迟就调小。
strength = 特效强度
strength-note = 震动、拖影、闪光和碎片的强度。
reduced-motion = 减少动态
reduced-motion-note = 去掉所有闪光和震动。
ghost = 影子
ghost-note = 在有影子的游戏中显示方块的落点。
grid = 网格
grid-note = 在有网格的画面中显示场地的格线。
palette = 配色
palette-note = 为色觉障碍玩家准备的、更容易分辨的方块配色。
palette-theme = 游戏自带
palette-red-green = 红绿色盲
palette-blue-yellow = 蓝黄色盲
patterns = 花纹
patterns-note = 每种方块都有自己的花纹，不靠颜色也能分辨。
language = 语言
language-note = 英文或简体中文。
language-auto = 跟随系统
name-of = 玩家 { $n } 的名字
name-note = 显示在对战中，并保存在对局记录里。
name-pad-note = 右键加一个字母，上下键更改，左键删除。
export = 全部导出
export-note = 把你的对局、设置、规则和主题存成一个文件。可以留作备份，也可以在别处的方块里打开。
open-file-note = 添加导出的文件、对局记录、规则、主题，或原版宽井的 shapes.txt 和 scores.txt。
delete-theme = 删除主题
delete-theme-note = 列出你添加的主题、图片和音乐。
themes-about = 你的主题、图片和音乐
no-themes = 你还没有添加主题、图片或音乐
records-are-in = 你的对局记录在 { $folder }
storage-used = 浏览器的存储空间已用 { $n }%。网站七天未使用，Safari 就会清除它的数据，请不时导出备份。
browser-clears = 网站七天未使用，Safari 就会清除它的数据。请在“设置”的“文件”里导出备份。
licences = 许可证
licences-note = 方块是自由软件，也用到了别人的字体和代码。
licences-about = 依次是方块（MIT 或 Apache-2.0）、字体和所用的库

## Help

help-any-game = 移动、旋转下落的方块，填满一行即可消除。方块堆到顶，游戏就结束。
help-race-for-two = { $help }双人对战时，先达到目标的一方赢得这一局。
help-timed-for-two = { $help }双人对战时，分数高的一方赢得这一局。
help-touch-game = 左手拇指移动和下落，右手拇指旋转。按住按钮可以连续动作。暂停在右上角。
help-touch-drill = 左手拇指移动和下落，右手拇指旋转。其余工具在“更多”里。
help-in-play = 操作
help-general = 其他按键
help-here = 本页按键
help-records = 你玩过的每一局都保存在这里。{ $device ->
    [touch] 选择榜单和视图。点一局选中它，然后可以回放、复盘或删除。
   *[other] 上下键选择榜单，左右键切换视图。进入列表后可以回放或复盘。
}
help-settings = { $device ->
    [touch] 点页面名称，再点要改的设置。滑块可以左右拖动。
   *[other] 左右键翻页。按下键选到某项设置，再用左右键修改。
}修改会自动保存。
help-replay = 重看这一局。当时按下的键会亮起。
help-summary = 教练会挑出最多三个需要改进的地方，以及一个亮点。选中一项即可查看当时的局面。“数据”逐局对比双方，并指出每个败局输在哪里。
help-review = 逐块回看这一局，看看哪里可以做得更好。绿色是教练会放的位置，叉号是被盖住的空洞。
replay = 回放
help-own-window = 想添加自制游戏，可在主页按 F 打开规则文件，或把它放进 { $folder }
help-own-terminal = 想添加自制游戏，可在主页按 F，或把规则文件放进 { $folder }
help-own-browser = 想添加自制游戏或观看朋友的回放，请在主页选择“打开文件”。

## Notices

sound-off = 已静音
sound-on = 声音已开启
notice-taps = 此终端无法识别按住，每按一次只算一下
notice-pad = 手柄已连接
notice-pad-gone = 手柄已断开
pad-unmapped = 浏览器不认识它的按键布局，请在“设置”的“手柄”里设置按键。
notice-forfeit = 外部程序被判负
notice-bad-link = 无法打开这个链接
notice-not-bound = 这个键不能绑定
notice-name-cut = 名字最多 16 个字，多出的部分没有保留
terminal-too-small = 需要 { $needed }，当前终端为 { $now }。按 Ctrl+C 离开
terminal-too-small-for-this = 需要 { $needed }，当前终端为 { $now }。按 Esc 返回
notice-unreadable = 有文件无法使用，已原样保留
notice-checking = 正在校验文件…
notice-in-play = 这一局已在另一个标签页或窗口里继续
in-play-about = 它在那边继续，所以这里已经关闭。进度没有丢失。
notice-not-saved = 无法保存
notice-imported = 已导入
notice-not-imported = 无法导入
notice-partly-imported = 只导入了一部分
notice-nothing-new = 没有导入新内容
notice-exported = 已导出
notice-partly-exported = 已导出，但有文件无法读取
notice-not-exported = 无法导出
notice-deleted = 已删除
notice-not-deleted = 无法删除
notice-clearing = 这个浏览器可能会清除你的对局
notice-nearly-full = 浏览器的存储空间快满了
nearly-full-about = 已用 { $n }%。请先在“设置”的“文件”里全部导出，再到“记录”里删除旧对局。
and-more = …另有 { $n } 项
exported = 你的文件（含 { $n } 局）已存入 { $path }
ask-tris = 这是宽井的文件吗？
maybe-shapes = { $name } 可能是原版宽井的方块文件（shapes.txt）。导入后会用这些方块生成一款新游戏。
maybe-scores = { $name } 可能是原版宽井的最高分文件（scores.txt）。导入后会把这些分数加入宽井的排行：{ $scores }
ask-replace = 要替换已有的吗？
already-differs = 你已有另一个版本的 { $files }。选“都保留”不会改动你已有的。
settings-differ = 这份导出里有些设置和你的不同。
games-come-anyway = 无论保留还是替换，其中的对局都会导入。
ask-delete-record = 要删除这一局吗？
delete-record-about = 它的成绩、回放和习题都会永久删除。
ask-delete-score = 要删除这个分数吗？
delete-score-about = 它是导入的，再次导入原文件即可恢复。
ask-delete-card = 要删除“{ $title }”吗？
delete-card-about = 它的规则文件 { $name } 会永久删除，基于它的游戏也将无法使用。已玩过的对局仍保留在“记录”里。
delete-theme-about = 这个文件会永久删除，用到它的游戏将无法使用。
kept-beside = 已另存为 { $files }。引用原名的文件仍会使用你已有的版本。
card-is-at = { $name } 的卡片在“游戏”页最下方的“自制”里。
theme-is-at = 要使用这个主题，请在规则文件里写 theme = "{ $name }"。
media-is-at = 现在主题可以使用 { $name } 了。
notice-doubtful = 有盘面与文件记载的结果不符
notice-name-taken = 教练将在 TETR.IO 录像中跟踪这个名字
ask-whose-name = 哪一位是你？
whose-name-about = 教练会跟踪你在每场 TETR.IO 对局中的一方，并从导入的对局里出练习题。以后如需更改，可在复盘中选择“这是我”。
neither = 都不是
ask-take-name = 你是 { $name } 吗？
take-name-about = 教练将在每场 TETR.IO 对局中跟踪这个名字。这些对局里属于另一方的练习题会被移除。
match-is-at = { $first } 对 { $second }：{ $count ->
    [0] 所有盘面都与文件记载的统计一致。
   *[other] 有 { $n } 个盘面与文件记载的统计不符，已作标记。
}可在“记录”里找到。
imported-match = 对局已保存为 { $path }
record-is-at = 对局记录校验通过，可在“记录”的“历史”里找到。
imported-theme = 已添加主题“{ $name }”：{ $path }
imported-media = 已添加 { $path }，可供主题使用
imported-nothing = 没有变化，这些都已经有了
imported-archive = 新增对局 { $games } 局，规则和主题 { $files } 个。{ $settings ->
    [changed] 设置已合并。
   *[unchanged] 设置没有变化。
}
imported-rules = 已添加规则“{ $name }”：{ $path }
imported-record = 对局记录校验通过（得分 { $score }，{ $lines } 行），已保存为 { $path }
imported-already = 没有变化，它已经在 { $path }
imported-scores = { $count ->
    [0] 没有变化：没有新的分数
   *[other] 已把 { $n } 个分数加入宽井的排行榜
}

## The coach

review = 复盘
view-coach = 教练
judging = 思考中
reviewing = 正在复盘：{ $n }%
nothing-to-review = 没有可复盘的方块
accuracy = 准确率
accuracy-word = 准确率
accuracy-of = 准确率 { $n }%
lost-most = 损失最大的几步
bot-lost-most = 电脑失误最大的地方
mistakes-of = { $player } 的失误
piece-number = 第 { $n } 块
losing-piece = 结束本局的一块
whole-game = 整局
best-or-close = 最佳或接近
inaccuracies = 欠佳
mistakes = 失误
verdict-best = 最佳
verdict-good = 不错
verdict-inaccuracy = 欠佳
verdict-mistake = 失误
about-best = 教练没有找到更好的放法。
about-good = 这是稳妥的放法。
play-from-here = 从这里接着玩
show-the-better-line = 演示更好的走法
show-what-you-played = 回到你的走法
the-better-line = 更好的走法
line-step = 第 { $step } 步，共 { $steps } 步，只用你当时看得到的方块。
line-end = 这就是走完后的局面。
fault-back = 上一处失误
fault-on = 下一处失误
other-player = 另一位玩家
better-holds = 先用暂存，换出 { $piece }。
better-without-hold = 这里用了暂存。应当直接放 { $piece }。
was-held = { $piece } 先放进了暂存。
keep-held = 按住{ $button }
summary = 总结
view-advice = 建议
view-figures = 数据
all-rounds = 全部
show-position = 查看局面
every-piece = 逐块复盘
this-is-me = 这是我
nothing-to-say = 这一局太短，还看不出什么。
to-work-on = 需要改进
done-well = 亮点
where-it-was-lost = 输在这里
fault-times = { $count ->
    [1] { $fault }
   *[other] { $fault } ×{ $n }
}
praise-perfect = 你消光了场地上的所有方块。
spike-of = 爆发 { $n } 行
praise-spike = 一轮连续消行打出了 { $n } 行攻击，是本场最高。
praise-opener = 这个开局定式从搭建到旋入都没有失误。
steady-stacking = 堆叠稳健
praise-run = 你连续放了 { $n } 块，没有任何失误。
overwhelmed = 被垃圾行压垮
ran-out-of-room = 没有空间了
no-one-piece = 这不是某一块的错。
lasted-after = { $count ->
    [0] 这是最后一块。
   *[other] 再过 { $n } 块就结束了。
}
garbage-after = 此后共有 { $n } 行垃圾行升起。
round-outcome = 第 { $n } 局 · { $outcome ->
    [won] 胜
    [lost] 负
   *[undecided] 未分胜负
}
match-outcome = 整场比赛 · { $own }–{ $other }
figure-pps = 每秒块数
figure-apm = 每分钟攻击
figure-app = 每块攻击
figure-vs = VS 分
figure-dug = 挖掘行数
figure-spins = 旋转消行
heights-and-attacks = 堆叠高度与攻击
stack-height = 堆叠高度
doubtful-rounds = 第 { $rounds } 局与原局不符：有盘面与文件记载的统计不一致。
doubtful-about = 这个盘面与文件记载的结果不符，可能并非当时的实际走法，因此不计入复盘。
costliest-habit = 最近 { $n } 场里，让你损失最大的习惯是：{ $fault }。“我的失误”会先练它。
costs-you-most = 近 { $n } 场损失最大
puzzle-of-habit = 这是让你损失最大的习惯：{ $fault }。
part-of = 属于一个计划：{ $plan }。
plan-opener = { $opener }，{ $count ->
    [1] 第一包
    [2] 第二包
   *[other] 第三包
}
plan-donation = 捐赠
plan-combo-well = 连击井
plan-combo = 连击
plan-digging = 挖掘
plan-other = 铺垫
commonest-fault = 最常见的失误
no-faults = 没有
in-a-hundred = 每百块 { $n } 次
fault-topped-out = 堆到了顶
why-topped-out = 这块 { $piece } 直接堆到了顶。
better-topped-out = 绿色的位置还能继续。
fault-blocked-well = 堵住了井
why-blocked-well = 这块 { $piece } 堵住了第 { $n } 列的井。
better-blocked-well = 绿色的位置不会盖住井口。
fault-covered-hole = 盖出了空洞
why-covered-hole = 这块 { $piece } 在第 { $n } 列盖出了空洞。
better-covered-hole = 绿色的位置盖住的空格更少。
fault-missed-spin = 错过了旋转消行
why-missed-spin = 这里本可以旋转消去 { $n } 行。
better-missed-spin = 把方块转进绿色的位置。
fault-missed-clear = 错过了消行
why-missed-clear = 这里本可以消去 { $n } 行。
better-missed-clear = 绿色的位置可以立刻消行。
fault-buried-hole = 把空洞埋得更深
why-buried-hole = 这块 { $piece } 把第 { $n } 列的空洞埋得更深了。
better-buried-hole = 绿色的位置不会压在它上面。
fault-too-high = 堆得太高
why-too-high = 这块 { $piece } 把高度堆到了第 { $n } 行。
better-too-high = 绿色的位置更低。
fault-deep-gap = 留下了深沟
why-deep-gap = 这块 { $piece } 在第 { $n } 列留下了深沟。
better-deep-gap = 能填深沟的方块很少；绿色的位置留下的深沟更少。
fault-wasted-hold = 浪费了暂存
why-wasted-hold = 用暂存换出的这块 { $piece } 没有消行。
better-wasted-hold = 被你存起来的那块本可以放在绿色的位置。
fault-uneven = 表面不平
why-uneven = 这块 { $piece } 让表面变得高低不平。
better-uneven = 绿色的位置更平整。
fault-broke-opener = 破坏了定式
why-broke-opener = 这块 { $piece } 破坏了开局定式：{ $opener }。
better-broke-opener = 绿色的位置可以继续这个定式。
fault-blocked-spin = 堵住了旋转
why-blocked-spin = 这块 { $piece } 毁掉了一次消 { $n } 行的旋转。
better-blocked-spin = 绿色的位置能保住它。
fault-covered-garbage = 盖住了垃圾洞
why-covered-garbage = 这块 { $piece } 盖住了第 { $n } 列通向垃圾行的洞口。
better-covered-garbage = 绿色的位置不会盖住洞口。
fault-missed-cancel = 错过了抵消
why-missed-cancel = 堆叠已经很高，这里本可以用攻击抵消 { $n } 行。
better-missed-cancel = 绿色的位置能发出攻击，挡住垃圾行。
fault-kept-surge = 蓄力留得太久
why-kept-surge = 局面已经危险，手里却还留着 { $n } 行蓄力。
better-kept-surge = 绿色的位置可以消行，把它送出去。
fault-broke-chain = 断了背靠背
why-broke-chain = 局面还很安全，这次普通消行却断了连续 { $n } 次背靠背。
better-broke-chain = 绿色的位置能保住背靠背。
fault-missed-dig = 没有及时挖掘
why-missed-dig = 堆叠已经很高，这里本可以消去 { $n } 行垃圾行。
better-missed-dig = 绿色的位置可以立刻下挖。
fault-broke-combo = 断了连击
why-broke-combo = 这一块没有消行，连击到此中断。
better-broke-combo = 绿色的位置能消一行，让连击继续。
fault-combo-dead-end = 连击走进死路
why-combo-dead-end = { $count ->
    [0] 连击保住了，但下一块在剩下的形状上消不了行。
   *[other] 连击保住了，但剩下的形状只能再消 { $n } 次。
}
better-combo-dead-end = 绿色的位置留下的形状，适合后面的方块。
fault-missed-chain = 错过了连锁
why-missed-chain = 这里本可以触发 { $n } 段连锁。
better-missed-chain = 绿色的位置能触发它。
tip-topped-out = 接近顶部时，给下一块留出中间的位置。
tip-blocked-well = 保持井口畅通，除非旋转消行能把它重新打开。
tip-covered-hole = 盖住空格之前，先想好用哪一块去填。
tip-missed-spin = 槽搭好之后，留意暂存和预览里有没有它要的方块。
tip-missed-clear = 堆得高或者井已满时，该消就消。
tip-buried-hole = 避开下一个洞堆叠，之后就能少挖几行。
tip-too-high = 先填低的一侧，中间保持最低。
tip-deep-gap = 只留一口井。多一口井就要多等一根长条。
tip-wasted-hold = 方块没有好位置时再暂存，不要随手就按。
tip-uneven = 给接下来的每一块都留个位置。
tip-broke-opener = 放慢速度练这个定式，直到每一块都放得准。
tip-blocked-spin = 给 T 留好入口，在它到来之前先堆另一侧。
tip-covered-garbage = 先找到垃圾行的洞，再绕开它堆叠。
tip-missed-cancel = 留意垃圾条。它很高时，先攻击再堆叠。
tip-kept-surge = 蓄力也是防守，被埋之前就把它送出去。
tip-broke-chain = 局面安全时，等四消或旋转再消行。
tip-missed-dig = 高度过半时，先挖掘再搭建。
tip-broke-combo = 落下之前，看看暂存的方块能不能消行。
tip-combo-dead-end = 两种放法都能消行时，看哪一种更适合下一块。
tip-missed-chain = 找一找：消掉哪一行，上面的方块会掉进下面的空缺。
tip-extra-keys = 极简操作练习能教你每一块的最短按法。
fault-extra-keys = 按键太多
why-extra-keys = 这块 { $piece } 多按了 { $n } 次键。
better-extra-keys = 放到那里只需这样按：

## Practice

shelf-training = 训练
practise = 练习
drill-free = 自由练习
drill-free-about = 悔棋、提示、自己摆局面
drill-free-help = 填满一行就能消除，不用着急：可以撤销、看提示，也可以自己画场地。想练别的游戏，在主页打开它的选项，再选“练习”。
drill-finesse = 极简操作
drill-finesse-about = 每一块都用最少的按键
drill-finesse-help = 用尽量少的按键放好每一块。按多了，方块会退回来，并告诉你最短的按法。
drill-perfect = 全消
drill-perfect-about = 四行之内清空场地
drill-perfect-help = 在四行之内把场地上的方块全部消掉。每落一块，都会告诉你还能不能全消。
drill-mistakes = 我的失误
drill-mistakes-about = 用你自己的对局出题
drill-mistakes-help = 每道题都是你在对局中走错的一步。请为方块找个更好的位置，没做对的题还会再来。
undo = 撤销
redo = 重做
restart = 回到第一块
deal = 重新发块
new-game = 新的一局
next-position = 下一题
try-again = 再试一次
hint = 提示
gravity-on = 打开重力
gravity-off = 关闭重力
paint = 画局面
paint-cell = 填或清
next-colour = 换颜色
painting-in = 颜色：{ $colour }
grey = 灰色
wipe = 清空
paint-about = { $device ->
    [touch] 在场地上拖动来填格子。从已填的格子开始拖则是擦除。
    [pad] 方向键移动光标。
   *[keys] 方向键移动光标，按方块的字母或 G 用它的颜色来画。鼠标随时可以画。
}
set-pieces = 设定方块
paste-fumen = 粘贴 fumen
copy-fumen = 复制为 fumen
copy-all = 复制整局
page-back = 上一页
page-on = 下一页
page-of = 第 { $page } 页，共 { $pages } 页
tools = 工具
ask-pieces = 依次输入方块的字母，第一个是正在下落的。
ask-pieces-and-hold = 方括号里是暂存，后面是方块顺序，例如 [T] IOL
ask-fumen = fumen 是用一行文字表示的局面。请粘贴代码或链接。
no-such-piece = “{ $letter }”不能写在这里。方块有 { $letters }，暂存只能放一块。
queue-too-long = 队列最多 { $n } 个方块。
practice-counts = { $pieces } 块 · { $lines } 行
practice-about = 这里不记成绩。离开后场地会保留。
any-move-starts = 你一按键，方块就开始下落。
undo-to-go-on = 撤销后可以继续。
clean-run = 连续 { $n } 块
best-run = 最长连续：{ $n } 块
finesse-about = 放在哪里都行，但要用最少的按键。
keys-too-many = 多按了 { $n } 次
finesse-again = 再来一次，只需这样按：
perfect-yes = 还能全消
perfect-in = 再用 { $n } 块就能清空，“提示”会给出下一步。
perfect-no = 已经无解
perfect-no-about = 这些方块无法在四行之内清空场地。撤销后换个位置试试。
perfect-maybe = 还不能确定
perfect-maybe-about = 看得到的方块还不够全消，后面的也许可以。
perfect-done = 可以接着玩，也可以做下一题。
puzzle-task = 找个更好的位置
puzzle-about = 你曾在这里走错。请放好这一块，也可以用暂存。
puzzle-about-no-hold = 你曾在这里走错。请放好这一块。
puzzle-solved = 做对了
puzzle-hinted = 看了提示才解出
puzzle-retried = 重试后解出
puzzle-missed = 还不对
puzzle-comes-back = 这道题还没过关，之后会再出现。
puzzles-left = 还有 { $n } 题
puzzles-done = 全部完成
puzzles-solved = 这次做对了 { $n } 题。再玩几局就会有新题。
puzzles-none = 暂时没有题目
puzzles-none-about = 随便玩一局，教练找到的失误就会出现在这里。
notice-bad-pieces = 方块没有更改
notice-bad-fumen = 无法使用这个 fumen
notice-copied = 已复制为 fumen
notice-partly-copied = 已复制，但不完整
notice-not-copied = 无法复制
fumen-none = 这不是 fumen：里面没有 v115@ 或 v110@
fumen-too-long = fumen 最大为 1 MiB
fumen-pages = fumen 最多 { $n } 页
fumen-character = fumen 已损坏：里面不该有“{ $character }”
fumen-cut-short = fumen 在第 { $n } 页中断，不完整
fumen-bad-field = fumen 第 { $n } 页的场地已损坏
fumen-bad-piece = fumen 第 { $n } 页的方块在场地之外
fumen-width = fumen 的场地宽 10 列，而这个游戏是 { $n } 列
fumen-height = fumen 的场地高 23 行，而这里堆了 { $n } 行
fumen-too-high = 它的方块堆得比这个游戏的场地还高
fumen-no-pieces = 这一局没有放下任何方块
left-out-pieces = fumen 只支持七种常规方块，所以没有包含暂存和队列。
left-out-queue = fumen 的队列最多约 4,000 块，末尾没有包含。
left-out-comment = fumen 的注释最多约 4,000 个字符，末尾没有包含。
left-out-top = 有些方块超出了 fumen 场地的高度，没有包含。
fumen-in-puzzles = 题目不能改动，请到“自由练习”里粘贴。
also-saved = 同时保存在 { $path }

## Rooms: the ways in

rooms = 房间
help-rooms = 在窗口、终端或浏览器里和别人一起玩，不需要账号。一个人创建房间，其他人在同一网络里找到它，或者打开它的链接。在你创建、加入或查找房间之前，游戏不会联网。
host-a-room = 创建房间
host-note = 同一网络的朋友可以用游戏加入，也可以扫码在浏览器里玩。如果系统询问，请允许方块通过防火墙。
return-to-room = 回到你的房间 { $code }
return-note = 只要房间里还有人，而且本程序还在运行，房间就一直开着。
rejoin-room = 重新加入房间 { $code }
rejoin = 重新加入
rejoin-note = 房间会为你保留座位 30 秒。之后仍然可以加入，参加下一场。
find-rooms = 查找本网络的房间
find-note = 列出你的无线或有线网络里开着的房间。
looking-for-rooms = 正在查找房间
looking-for-room = 正在查找房间 { $code }
looking-note = 有些网络查不到房间。如果没有出现，请向房主要链接。
join-by-link = 用链接、地址或房间号加入
link-note = 也可以直接把链接粘贴到这一页。
link-note-browser = 浏览器可以加入房间，但不能创建。请扫房主的二维码，或在这里输入链接。
join-a-room = 加入房间
ask-link = 请输入房间的链接、房间号或主机地址。
ask-code = 请输入房主屏幕上的房间号，例如 KXW-7PD。
link = 链接
join-as = 加入方式
as-player = 玩家
as-watcher = 观众
join-as-note = 观众能看到所有场地，也能聊天。
your-name = 你的名字
name-label = 名字
ask-name = 别人会看到这个名字，并按它记录与你的战绩。
player-count = { $n } 人
link-no-address = 链接里没有地址。
link-bad-address = 这不是链接或地址。地址的样子是 192.168.1.5:7460。
link-no-code = 链接里没有房间号。完整的链接以 /#join=KXW-7PD 这样的内容结尾。
link-bad-code = 房间号是六个字母和数字，例如 KXW-7PD。
notice-not-hosted = 无法创建房间
notice-no-search = 这里无法查找房间，请用链接加入
notice-not-joined = 无法加入房间
notice-left-room = 你已不在房间里

## Rooms: why a connection has ended

parted-unreachable = { $address } 没有回应。请确认房间还开着、你们在同一网络，并且主机的防火墙允许方块通过。
parted-unreachable-secure = 无法与 { $address } 建立安全连接。请检查地址，并确认它的证书有效。
parted-not-a-room = { $address } 有回应，但那不是方块的房间。
parted-lost = 连接断开了，而且没能恢复。
parted-bad-host = 主机发来了无法理解的内容。
parted-bad-rules = 无法读取房间的规则：{ $cause }
parted-disagreement = 本程序算出的对局与主机不同。请把两边更新到同一版本。
parted-closed = 主机已关闭房间。
parted-too-old = 你的方块版本太旧，进不了这个房间。请更新，或在浏览器里打开链接。
parted-too-new = 主机的方块版本太旧。请对方更新，或在浏览器里打开链接。
parted-wrong-code = { $address } 没有房间号为 { $code } 的房间。每个新房间都有新的房间号。
parted-too-many-guesses = 这里输错房间号的次数太多。请等十秒再试。
parted-full = 座位已满。你仍然可以作为观众加入。
parted-full-of-watchers = 观众已满。
parted-kicked = 房主把你请出了房间。
parted-banned = 房主已禁止你进入这个房间。
parted-replaced = 你已从别处重新加入。
parted-malformed = 主机读不懂本程序发出的消息。
parted-too-large = 本程序发给主机的消息太大。
parted-too-frequent = 本程序发给主机的消息太多。
parted-out-of-order = 本程序发给主机的消息顺序不对。
parted-against-rules = 本程序做了房间不允许的事。
parted-out-of-step = 你的场地在主机上总是对不上。请把两边更新到同一版本。
parted-silent = 连接太慢，没能完成握手。
parted-left = 你已离开。

## Rooms: the lobby

room = 房间
help-room = 把链接或房间号发给朋友，然后准备。所有玩家都准备好后，比赛就会开始。选中一位玩家，可以设置队伍和让行，或者屏蔽发言。房主可以选择规则、添加电脑、请人离开。
room-title = 房间 { $code }
room-code = 房间号
room-rules = 规则
connecting = 正在连接
connecting-to = 正在连接 { $address }
reconnecting = 连接已断开，正在重连
in-a-match = 比赛
invite-scan = 用同一网络的手机扫码
invite-no-site = 朋友可以在自己的方块里从“房间”加入。这份程序没有附带浏览器版。
invite-this-machine = 只有本机能连上这个房间。
copy-link = 复制链接
notice-link-copied = 已复制链接
players-caption = 玩家 · { $n }
players-of = 玩家 · { $n } / { $seats }
chat-caption = { $count ->
    [0] 聊天
   *[other] 聊天 · { $n } 人观战
}
chat = 聊天
say = 发言
send = 发送
ask-chat = 对房间里的人说点什么。
chat-hint = { $device ->
    [keys] 按 T 输入
    [pad] 按 LT 选常用语
   *[touch] 点这里输入
}
phrases = 常用语
phrases-only = 只能用常用语
phrase-hello = 你好！
phrase-good-luck = 祝好运！
phrase-good-game = 打得好！
phrase-one-more = 再来一局？
phrase-one-moment = 请稍等
phrase-thanks = 谢谢！
phrase-goodbye = 我得走了
start = 开始
start-without-them = 不等了，开始
ready = 准备
not-ready = 未准备
take-a-seat = 入座
watch-the-match = 观看比赛
change-rules = 更改规则
add-computer = 添加电脑
player-options = 玩家
you = 你
owner = 房主
member-muted = 已屏蔽
nameless = 无名玩家
level-number = { $n } 级
device-window = 窗口
device-terminal = 终端
device-browser = 浏览器
win-count = { $n } 胜
state-away = 离线
state-playing = 比赛中
state-watching = 观战
status-in-match = 比赛正在进行。
status-too-few = 等待对手加入。
status-one-team = 所有人都在同一队。
status-waiting = 还有 { $n } 人没有准备。
status-waiting-for-you = 其他人都准备好了。
status-all-ready = 所有人都准备好了。
notice-alone = 还没有对手
alone-about = 把链接发给朋友，或者添加电脑。
notice-no-seat = 座位已满
no-seat-about = 房间限 { $n } 人。
notice-seat-lost = 你离开得太久了
seat-lost-about = 座位只保留 30 秒。你已回到房间，可以参加下一场。
ask-leave-room = 离开房间？
leave-room-about = 房间里的胜场数会清零，比赛仍保存在记录里。
ask-leave-match = 退出比赛？
leave-match-about = 退出算作输。
ask-close-room = 关闭房间？
close-room-about = 本程序是房间的主机。如果保持开放，只要它还在运行，其他人就能继续玩。
close-room = 关闭
leave-it-open = 保持开放

## Rooms: the owner's choices

room-game = 游戏
first-to = { $count ->
    [1] 一局定胜负
   *[other] 先胜 { $n } 局
}
rounds-note = 赢几局算赢下比赛。
mode = 玩法
mode-battle = 对战
mode-race = 竞赛
two-at-a-time = 两人一个场地
mode-note = 对战时消行会攻击对手。竞赛时大家的方块相同，互不攻击。
teams = 组队
team = 队伍
team-number = { $n } 队
teams-note = 队里任何一人获胜，全队就赢下这一局。
seats = 座位
seats-note = 玩家人数的上限。其他人仍可以进来观战。
chat-free = 自由发言
chat-phrases = 只能用常用语
chat-note = 常用语适合陌生人或孩子的房间。
listed = 在本网络公开
listed-note = 公开的房间，同一网络的人都能加入。否则需要链接。
handicap = 让行
handicap-rows = { $count ->
    [0] 无
   *[other] 加 { $n } 行
}
handicap-note = 每局开始时垫的垃圾行，给较强的玩家用。
mute-member = 屏蔽发言
mute-note = 隐藏对方说的话，只对你生效。
computer-note = 它在主机上运行，随时都准备好。
remove = 移除
kick = 请出
ban = 禁止进入
ask-kick = 请出 { $name }？
kick-about = 对方还可以用链接再进来。
ask-ban = 禁止 { $name } 进入？
ban-about = 对方的地址将不能再加入这个房间。

## Rooms: a match and its results

target-even = 平均
target-random = 随机
target-finish-off = 补刀
target-pay-back = 反击
badge-target = 目标
badge-attacking = 攻击你
badge-both = 对攻
badge-ally = 队友
players-left = 剩余
knockouts = 击败
knockouts-short = 击败
apm-short = 每分攻击
watching-player = 正在观看 { $name }
next-player = 下一位
last-player = 上一位
match-menu = 菜单
match-goes-on = 比赛仍在进行
keep-watching = 继续观战
give-up = 认输
stop-the-match = 中止整场比赛
ask-stop = 中止比赛？
stop-about = 所有人的比赛都会结束，不分胜负。
stop = 中止
player-away = { $name } 的连接已断开
left-and-right = { $left }（左）对 { $right }
watching-instead = 你正在观战。有空位时可以入座。
leave-the-room = 离开房间
to-the-room = 房间
catching-up = 正在同步
you-are-out = 你已出局
you-win = 你赢了
match-stopped = 比赛已中止
by-walkover = { $name } 认输
your-place = 第 { $n } 名，共 { $players } 人
place-of = 第 { $n } / { $players } 名
play-next = 参加下一场
room-wins = 本房间胜场
wants-rematch = { $name } 想再来一场
want-rematch = { $n } 人想再来一场
head-to-head = { $wins } 胜 { $losses } 负

## Online

online = 在线
not-connected = 未连接
help-online = 服务器为所有知道它地址的人提供排位赛、房间和排行榜，不需要注册。任何人都可以用 fangkuai-server 程序架设一个。在你于此选择服务器或打开它的链接之前，游戏不会联网。
connect-to = 连接到 { $address }
connect-note = 不需要注册。连接期间，有排行榜的模式会以你的名字上榜。
choose-a-server = 选择服务器
choose-a-server-note = 学校、社团或朋友都可以架设服务器，向他们要地址即可。也可以把链接直接粘贴到本页。
ask-server = 请输入服务器地址，例如 https://blocks.example 或 192.168.1.5。
server-address = 地址
connecting-note = 选择此项可放弃连接。
disconnect-from = 断开 { $address }
disconnect-note = 断开后，你的对局只留在本机，也可以另选服务器。
quick-match = 快速匹配
quick-match-note = 与等待者中等级分最接近的人进行一场联赛排位。双方都接受后才开始。
looking-for-opponent = 正在寻找对手 · { $time }
search-about = 正在寻找 { $rating } 分左右的对手。你可以先做别的，找到后会叫你。
joining-the-queue = 正在排队。选择此项可停止寻找。
search-note = { $count ->
    [0] 还没有其他人在等。
   *[other] 还有 { $n } 人在等，匹配范围现为 ±{ $range }。
}选择此项可停止寻找。
warm-up = 等待时对战{ $computer }
warm-up-note = 这局不计等级分。找到对手时，它会被搁置。
notice-still-looking = 仍在寻找对手
your-rating = 你的等级分和比赛
your-rating-note = 每个人从 1500 分开始。起初变化很快，越确定变化越小。
not-rated-yet = 尚无等级分
server-name-note = 本服务器上的所有人都能看到这个名字，名字不能重复。
unnamed-player = 访客 { $digits }
asking-the-server = 正在询问服务器
notice-no-server = 无法连接
notice-left-server = 你已与服务器断开
notice-refused = 服务器未能完成
server-unreachable = { $address } 没有方块服务器回应。请检查地址；如果服务器使用 https，请以 https:// 开头。
server-not-one = { $address } 有回应，但那不是方块的服务器。要加入朋友的房间，请用“房间”。
server-too-new = 你的方块版本太旧，连不上这个服务器。请更新，或在浏览器里打开 { $address }。
server-too-old = 服务器版本太旧。请在浏览器里打开 { $address }。
link-bad-id = 链接不完整或被改动过。完整的链接以 16 位字母和数字结尾。
parted-needs-secret = 这个房间在服务器上，而服务器无法确认你的身份。
parted-not-accepted = 比赛未被及时接受。等级分没有变化。
parted-banned-from-server = 服务器管理员封禁了你或你所在的网络。
parted-server-full = 服务器无法再接纳新玩家。
parted-deleted = 你在这个服务器上的身份已被删除。再次连接将重新开始。
refused-not-understood = 服务器与本程序无法互相理解。请更新较旧的一方。
refused-connection-lost = 与服务器的连接断开了。
refused-database-away = 服务器暂时连不上它的数据库。请稍后再试。
refused-too-frequent = 请求太频繁。请等一分钟再试。
refused-not-found = 服务器上没有这项内容，它可能已被删除。
refused-full = 服务器的空间已满。
refused-name-taken = 这个名字已有人使用。
refused-name-locked = 你的名字已由服务器管理员指定。
refused-bad-rules = 服务器无法使用这套规则。
refused-forged = 伪造：按键与所报的对局不符。
refused-replayed = 重放：这个种子或这局游戏已经用过。
refused-slowed-down = 放慢：这局的实际用时比它的计时长。开局前等得太久或网络卡住也会这样。
refused-sped-up = 加速：这局比真实时间跑得快。
refused-unfinished = 这局没有成绩。
refused-too-long = 这局太长，无法上榜。

## Online: a rated match

match-found = 找到对手
one-vs-other = { $left } 对 { $right }
opponent-is-coming = 对手正在进入。
accept = 接受
status-accept = 找到对手！接受后开始，计等级分。
status-accepted = 等待接受比赛。
status-rated-over = 这场排位赛已结束。
rounds-won = 获胜局数
next-match = 下一场
new-rating = 等级分 { $rating }（{ $change }）
notice-stood-up = 对手没有接受
stood-up-about = 等级分没有变化。正在寻找下一位。
match-resumes = 服务器已恢复
match-resumes-about = 比赛从中断的那一刻继续。
invite-to-watch = 有链接的人都可以观战

## Online: rooms

server-rooms = 房间与观战
help-server-rooms = 服务器上的房间和本地网络里的一样，只是在哪里都能加入。房间里的比赛不计等级分。公开房间列在这里，私人房间需要房间号或链接。
server-rooms-note = 创建或加入房间，或者观看正在进行的比赛。
new-public-room = 新建公开房间
new-public-room-note = 本服务器上的任何人都能找到并加入。
new-private-room = 新建私人房间
new-private-room-note = 只有拿到房间号或链接的人才能加入。
join-by-code = 用房间号或链接加入
ask-server-code = 请输入房间号（例如 KXW-7PD）或房间链接。
no-public-rooms = 现在没有公开房间，也没有正在进行的排位赛
watch-rated-match = 观战：{ $left } 对 { $right }
rated-match-note = 这是一场排位赛，你可以观战。
room-in-match-note = 比赛正在进行。你可以先观战，再参加下一场。
room-waiting-note = 这个房间正在等待下一场比赛。
invite-public = 公开房间：已列在服务器上
invite-private = 私人房间：请分享房间号或链接
listed-on-server = 公开
listed-on-server-note = 公开的房间，服务器上的任何人都能加入。否则需要房间号或链接。
notice-no-computer = 无法再添加电脑
no-computer-about = 服务器上运行的电脑已达上限。

## Online: leaderboards

leaderboards = 排行榜与天梯
leaderboard = 排行榜
for-the-leaderboard = 计入排行榜
help-leaderboards = 连接期间，这些模式的每一局都会计入排行榜。方块由服务器发出，每次按键它都跟着重算，所以暂停会让这局在服务器上就此结束。这能证明对局合乎规则且是实时进行的，但不能证明是真人所玩。日和周按协调世界时计算。
leaderboards-note = 最好的对局和最高的等级分。每一局都可以回放和复盘。
ladder = 天梯
all-time = 总榜
this-week = 本周
today = 今日
rating = 等级分
won = 胜
lost = 负
share-won = 胜率
rating-doubt = 误差
players-heading = 人数
empty-ladder = 还没有人打过排位赛。试试快速匹配吧。
empty-leaderboard = 还没有人上榜。来当第一个吧。
your-place-here = 你排第 { $n }
no-place-here = 你还没有上榜
place-in-period = { $period }第 { $n }
notice-entered = 已上榜
notice-best-stands = 榜上仍是你此前的最好成绩
notice-entered-to-pause = 已暂停：排行榜只计到这里
notice-paused-out = 已暂停：这局不计入排行榜
notice-out-of-contest = 服务器未连上：这局不计入排行榜
notice-entered-later = 服务器已收到这局
entered-later-about = 数据库恢复后，它就会上榜。
notice-not-entered = 未能上榜
outcome-entered = 排行榜第 { $n }
outcome-best-stands = 排行榜：仍是第 { $n }
outcome-to-pause = 排行榜只计到暂停
not-entered-about = { $cause }{ $kept }
kept-here = 你自己的记录里照样会保存。
about-player = 玩家
help-about-player = 一位玩家最近的比赛、每场之后的等级分，以及在各排行榜上的最好成绩。私人房间里的比赛只有本人看得到。
past-matches = 比赛
best-games = 最好成绩
rating-by-match = 每场之后的等级分
rating-and-place = 等级分 { $rating } · 第 { $n }
no-rated-matches = 还没有排位赛
no-past-matches = 还没有比赛
no-best-games = 还没有上榜
copy-players-link = 玩家链接

## Online: identity

identity = 你的身份
help-identity = 服务器靠本机生成的一串密码认出你。没有账号，也没有邮箱，所以如果你在意等级分，请把身份码记下来。清除网站数据后浏览器会忘掉它，导出的文件里也没有它。
identity-note = 你在服务器上是谁。可以把它带到另一台设备，或者删除它。
notice-no-server-yet = 还没有连接服务器
no-server-yet-about = 每个服务器上各有一个身份。请先在“在线”页连接。
show-code = 显示身份码
copy-code = 复制身份码
code-warning = 在另一台设备上输入它，就是同一位玩家。拿到它的人就是你，所以不要给任何人看。
notice-code-copied = 已复制身份码
carry-in = 使用另一台设备的身份码
carry-in-note = 之后本机就是那位玩家，等级分和成绩都跟着过来。
ask-identity-code = 请输入另一台设备在“你的身份”里显示的身份码。
identity-code = 身份码
ask-carry-in = 换成另一位玩家？
carry-in-about = 本机将不再是{ $name }。要换回来，需要现在的身份码。
use-the-code = 使用身份码
notice-identity-taken = 本机现在的身份是
notice-code-refused = 无法使用这个身份码
code-malformed = 身份码是 30 个字母和数字，分成六组，没有元音字母。
code-unknown = 这个服务器上没有玩家使用它。请检查是否输错。
delete-identity = 删除你的身份
ask-delete-identity = 从这个服务器删除{ $name }？
delete-identity-note = 服务器将永久删除你的名字、等级分、成绩和比赛。本机上的记录不受影响。
notice-identity-deleted = 你的身份已删除
identity-deleted-about = 服务器上已没有你的任何数据。
notice-no-identity = 无法保存你在这个服务器上的身份

## The top of the home screen, and the computers

tab-versus = 对战
tab-versus-online = 对战 •
shelf-computers = 十位电脑对手
shelf-people = 和别人对战
lead-new-here = 第一次来？
lead-welcome-back = 欢迎回来
lead-up-next = 接下来
lead-next-opponent = 下一位对手
lead-first-game = 来玩第一局
lead-first-game-about = { $title }：填满一行就能消除
lead-try = 试试{ $title }
lead-beat-best = 刷新{ $title }纪录
challenge = { $title }挑战
challenge-first = 留下第一个成绩
challenge-time = 在 { $target } 内完成
challenge-reach = 达到 { $target }
challenge-met = 已完成
achievements = 成就
achievements-summary = 给自己定个目标
rooms-summary = 和朋友一起玩
online-summary = 排位赛与排行榜
sign-daily = 日
sign-challenge = 战
sign-achievements = 成
sign-rooms = 友
sign-online = 网
earned = 已达成
go-to-its-game = 前往游戏
notice-finish-first = 请先结束或离开当前的游戏
computer-1 = 乌龟
computer-1-sign = 龟
computer-1-manner = 很慢，常常放错
computer-2 = 熊猫
computer-2-sign = 熊
computer-2-manner = 不慌不忙，失误不少
computer-3 = 锦鲤
computer-3-sign = 鲤
computer-3-manner = 压低堆叠，只求活下去
computer-4 = 玉兔
computer-4-sign = 兔
computer-4-manner = 开始用暂存，也会攒进攻
computer-5 = 灵猴
computer-5-sign = 猴
computer-5-manner = 爱用 T 旋，偶有失手
computer-6 = 仙鹤
computer-6-sign = 鹤
computer-6-manner = 平稳整齐，很少失误
computer-7 = 灵狐
computer-7-sign = 狐
computer-7-manner = 又快又会算计
computer-8 = 猛虎
computer-8-sign = 虎
computer-8-manner = 迅猛凶狠，几乎不失手
computer-9 = 凤凰
computer-9-sign = 凤
computer-9-manner = 从不失手，快过多数人
computer-10 = 神龙
computer-10-sign = 龙
computer-10-manner = 全力全速
next-opponent = 下一位对手
next-is = 下一位：{ $name }

## Rewards, ghosts, figures and exact times

knockout = 击败
knocked-out = 出局
race-ghost = 与它竞赛
race-your-best = 挑战纪录
ghost-short = 幽灵
against-the-ghost = 对比幽灵
picture = 图片
notice-picture = 图片已保存
notice-picture-copied = 图片已复制并保存
lead = 分差
quad-rate = 四消率
drought = 长条间隔
longest-drought = 最长长条间隔
burn = 烧行
uncapped = 不封顶分数
sections = 分段用时
keys-a-piece-short = 每块按键
attack-a-minute-short = 每分攻击
attack-a-piece-short = 每块攻击
attack-a-piece = 每块攻击
page-figures = 数据
figure-alone = 场地旁第 { $n } 项
figure-alone-note = 现代游戏中显示在场地左侧的数据，自上而下。
figure-in-match = 对战中第 { $n } 项
figure-in-match-note = 对战时显示在场地下方的数据，从左到右。
figure-nothing = 不显示
uncapped-score = 分数不封顶
uncapped-score-note = 怀旧的分数超过 999,999 后继续显示。记录里仍是封顶的分数。
scenery = 山水背景
scenery-note = “自动”会在机器较慢时减少细节，“素净”则不画山水。
scenery-auto = 自动
scenery-full = 完整
scenery-plain = 素净
soft-drop-delay = 下移延迟
soft-drop-delay-note = 设置延迟后，点一下只下移一行，按住这么久才开始连续下移。
times-in-frames = 以帧显示时间
times-in-frames-note = 把这些时间显示为帧数，每秒 60 帧。
frames = { $n } 帧
type-a-time = 输入时间
ask-milliseconds = 输入毫秒数（如 83），或帧数（如 5F）。
ask-frames = 输入帧数（如 5.5），或毫秒数（如 83 ms）。
notice-not-a-time = 时间没有改动
not-a-time-about = “{ $typed }”不是 0 到 { $n } 毫秒之间的时间，可写成 83 ms 或 5F。

## Learn

tab-learn = 学习
help-tab-learn = 可以一课一课地上课程，也可以解谜题或做训练。最上面的大卡片是根据你最近的对局推荐的下一步。
lead-first-steps = 三分钟学会玩
lead-first-steps-about = 六个小步骤，然后来一局
lead-from-your-games = 根据你的对局
habit-lately = { $fault }：最近 { $n } 次
next-lesson-in = “{ $chapter }”的下一课
shelf-course = 课程
shelf-packs = 你的课程包
shelf-openers = 开局定式
shelf-your-openers = 为你准备
shelf-book = 定式库
board-count = { $n } 个局面
import-pack = 打开课程包
import-pack-summary = 别人编写的课程和谜题
sign-import-pack = 添
sign-pack = 课
sign-broken = 误
delete-pack-about = 这会删除 { $name }。你在里面的进度会保留。
pack-is-at = { $name } 在“学习”里。
imported-pack = 已添加课程包“{ $name }”：{ $path }
imported-packs = 新增课程包 { $n } 个。
imported-progress = 学习进度已合并。
notice-no-such-lesson = 这一课已经不在了
notice-no-solution = 这个局面没有可以演示的解法
glossary = 术语表
glossary-summary = 游戏里的词都是什么意思
sign-glossary = 词
open-lesson = 上课

## Learn: a lesson

lesson = 课程
help-lesson = 按黄色文字的要求完成局面。方块不会自己下落或锁定，只要做到了，怎么放都算对。“演示”会把下一块放给你看。
lesson-of = 第 { $n } 课，共 { $all } 课
step-of = 第 { $n } 步，共 { $all } 步
show-me = 演示
skip = 跳过
start-again = 从头再来
next-lesson = 下一课
once-more = 再来一遍
play-a-game = 来一局
well-done = 做得好
lesson-done = 学会了
ready-to-play = 会这些就够了。正式游戏里方块会自己下落，一开始很慢。
boards-skipped = 你跳过了 { $n } 个局面，随时可以回来做。
last-lesson = 这是最后一课了。
two-sentences = { $first }{ $second }
step-left = { $count ->
    [1] 向左移
   *[other] 向左移 { $n } 次
}
step-right = { $count ->
    [1] 向右移
   *[other] 向右移 { $n } 次
}
step-rotate = { $count ->
    [1] 顺时针转
   *[other] 顺时针转 { $n } 次
}
step-rotate_back = { $count ->
    [1] 逆时针转
   *[other] 逆时针转 { $n } 次
}
step-flip = { $count ->
    [1] 转半圈
   *[other] 转半圈 { $n } 次
}
step-down = { $count ->
    [1] 点按下移
   *[other] 点按下移 { $n } 次
}
step-slide-left = 按住左移，直到停下
step-slide-right = 按住右移，直到停下
step-floor = 按住下移，直到落地
step-hard_drop = 直落
step-hold = 把它暂存起来
step-undo = 撤销，再试一次
aim-outline = 把方块放到轮廓上。
aim-spin = { $count ->
    [1] 做一个 T 旋单消。
    [2] 做一个 T 旋双消。
   *[other] 做一个 T 旋三消。
}
aim-clear = 用一个方块消除 { $n } 行。
aim-lines = 消除 { $n } 行。
aim-dig = 消除 { $n } 行垃圾。
aim-combo = 连续 { $n } 块都消行。
aim-back-to-back = 打出 { $n } 次背靠背。
aim-attack = 一共打出 { $n } 行攻击。
aim-cancel = 在垃圾行升上来之前把它们全部抵消。
aim-perfect-clear = 清空场地。
aim-every-piece = 放完所有方块。
aim-height = 把高度降到 { $n } 行，等待中的垃圾行也算在内。
aim-step = { $count ->
    [0] 最后表面要完全平整。
   *[other] 最后相邻两列的高度差不能超过 { $n } 格。
}
limit-no-holes = 不留空洞。
limit-well = 留出第 { $n } 列。
limit-well-until-then = 在那之前，留出第 { $n } 列。
limit-finesse = 用最少的按键。
limit-keep-chain = 别断了背靠背。
chain-label = 背靠背
surge-label = 蓄力
stuck-after-hold = 按这个顺序做不到。请撤销这次暂存。
own-way = 自己探索
own-way-about = 这已经不是我们知道的解法了。如果你看到了别的走法，可以继续；否则请撤销。
tip-hold = 把它暂存起来，先放 { $piece }。
tip-lower = 它落不进正确的位置：先下移到底，再横移或旋转。
tip-turn = 换个朝向试试。
miss-off-outline = 这块 { $piece } 不在轮廓上。
miss-broke-chain = 这块 { $piece } 打出的是普通消行，背靠背断了。
miss-let-garbage-in = 这块 { $piece } 没有消行，{ $n } 行垃圾升上来了。
miss-no-spin = 这不算 T 旋。T 的最后一步必须是转进槽里。
miss-mini-spin = 这只是迷你 T 旋。T 的尖端两侧的角都要被占住才行。
miss-small-spin = 这个 T 旋只消了 { $n } 行。
miss-spent-the-t = 这是最后一块 T，却没有消行。找找它能转进去的槽。
miss-small-clear = 这块 { $piece } 只消了 { $n } 行，剩下的不够再消了。
miss-broke-combo = 这块 { $piece } 没有消行，连击断了。
miss-above-the-clear = 这块 { $piece } 多起了一行，剩下的方块填不满它。
miss-no-place = 放了这块 { $piece }，{ $next } 就没有合适的位置了。
miss-high-step = 第 { $left } 列和第 { $right } 列相差 { $n } 格。
miss-fell-short = { $aim ->
    [spin] 方块用完了，没有做出这个 T 旋。
    [clear] 方块用完了，没有一块消到 { $wanted } 行。
    [lines] 方块用完了，要消 { $wanted } 行，只消了 { $n } 行。
    [dig] 方块用完了，要消 { $wanted } 行垃圾行，只消了 { $n } 行。
    [combo] 方块用完了，只连续消了 { $n } 次。
    [back-to-back] 方块用完了，要 { $wanted } 次背靠背，只打出 { $n } 次。
    [attack] 方块用完了，要 { $wanted } 行攻击，只打出 { $n } 行。
    [cancel] 方块用完了，还有垃圾行在等着。
    [perfect-clear] 方块用完了，场上还有剩余。
    [height] 算上垃圾行一共 { $n } 行高，目标是 { $wanted } 行。
   *[other] 方块用完了。
}
miss-dead-end = { $aim ->
    [spin] 这块 { $piece } 放在这里，T 就没有合适的槽了。
    [back-to-back] 这块 { $piece } 放在这里，就凑不出连续的四消或 T 旋了。
    [clear] 这块 { $piece } 放在这里，哪一块都消不了那么多行了。
    [lines] 这块 { $piece } 留下的缺口，剩下的方块填不上。
    [dig] 这块 { $piece } 放在这里，剩下的方块就够不到缺口了。
    [combo] 这块 { $piece } 留下的形状接不下连击。
    [perfect-clear] 这块 { $piece } 留下的缺口，剩下的方块填不上。
    [height] 这块 { $piece } 放在这里，剩下的方块消不够行数了。
    [step] 这块 { $piece } 放在这里，剩下的方块必然留下空洞或高台阶。
    [every-piece] 这块 { $piece } 放在这里，后面有一块就没有合适的位置了。
    [outline] 这块 { $piece } 挡住了另一个轮廓。
   *[other] 这块 { $piece } 放在这里，剩下的方块打不出足够的攻击了。
}

## Learn: puzzles

puzzles = 谜题
puzzles-summary = 按你的等级分挑选
sign-puzzles = 谜
help-puzzles = 用给你的方块完成黄色文字的要求，可以用暂存。每道题只有第一次尝试会影响等级分，看演示算做错，跳过不扣分。
daily-puzzle = 每日谜题
sign-daily-puzzle = 题
puzzle-kind-spin = 找出 T 旋
puzzle-kind-spin-summary = 搭好槽，转进去
sign-puzzle-spin = 旋
puzzle-kind-dig = 向下挖掘
puzzle-kind-dig-summary = 挖穿垃圾行
sign-puzzle-dig = 挖
puzzle-kind-survive = 顶住垃圾行
puzzle-kind-survive-summary = 在高处消行和抵消
sign-puzzle-survive = 守
puzzle-kind-combo = 保持连击
puzzle-kind-combo-summary = 每一块都要消行
sign-puzzle-combo = 连
puzzle-kind-clear = 找出全消
puzzle-kind-clear-summary = 找出全消
sign-puzzle-clear = 清
puzzle-kind-stack = 堆得平整
puzzle-kind-stack-summary = 没有空洞，也没有高台阶
sign-puzzle-stack = 平
your-puzzle-rating = 你的等级分
this-puzzle = 本题难度
solved-so-far = 已解出
next-puzzle = 下一题
more-puzzles = 更多谜题
another-tomorrow = 今天所有人都是这道题，明天会换一道。
only-first-try-counts = 每道题只有第一次尝试计入等级分。

## Learn: openers

opener-trainer = 定式训练
opener-trainer-summary = 把前几包练到不用想
help-opener-trainer = 用随机的一包方块搭定式，顺序不限，也可以搭镜像。成功得越多，提示越少；出错以后提示会回来。出过错的定式会列入薄弱项。
any-opener = 看包选定式
any-opener-summary = 看看一包方块能搭哪些定式
weak-openers = 薄弱的定式
weak-openers-summary = 最近出过错的那些
sign-weak-openers = 练
notice-no-weak-openers = 没有薄弱的定式
no-weak-openers-about = 搭错的定式会出现在这里，直到你不用提示也能搭好为止。
add-opener = 添加自己的定式
add-opener-summary = 先复制一个 fumen，再选这里
sign-add-opener = 添
ask-opener-fumen = 粘贴这个定式的 fumen。
fumen-label = Fumen
ask-opener-name = 这个定式叫什么？
my-opener = 我的定式
opener-no-pieces = 里面没有彩色的方块
opener-too-high = 第 { $n } 页超过了 12 行
opener-broken-pieces = 第 { $n } 页的颜色拼不成完整的方块
opener-unknown-stack = 第 { $n } 页的灰色格子不是前面的页搭出来的
opener-unbuildable = 这些方块按什么顺序都搭不出来，或者超过了四包
bag-count = { $n } 包
try-count = 练了 { $n } 次
a-piece = 每块 { $time }
bag-number = 第 { $n } 包
mirrored = 镜像
new-bag = 换一包
for-this-bag = 其他定式
bag-can-build = { $bag } 能搭
opener-task = 用这些方块搭出来，镜像也可以。
opener-keep-the-slot = 只剩一个 T 旋了。留好槽，等 T 来。
opener-clear = 现在清空场地，哪种全消都可以。
built-lately = 最近成功
time-a-piece = 每块用时
guides = 提示
guide-whole-shape = 全部
guide-next-piece = 下一块
guide-after-a-pause = 犹豫时
guide-none = 无
not-this-bag = 这一包搭不了
not-this-bag-about = { $bag } 搭不出这个定式，用暂存或搭镜像也不行。
opener-built = 搭好了
opener-built-with-help = 在帮助下搭好了
opener-complete = 这个定式到这里就完整了。
opener-no-clear = 这些方块做不成全消，所以到此为止。
opener-variation-complete = 定式库里这个变化到此为止。其他变化还有下一包。
opener-cannot-go-on = 到这里都对。接下来的方块搭不出下一包，所以到此为止。
slip-off-the-shape = 在这个定式里，这一块不放在那里。
slip-wrong-order = 这个位置符合定式或它的镜像，但接下来的方块没法照这样摆完。试试暂存，或者换个方向。
slip-lost-the-slot = 这样 T 的槽就没了。
slip-lost-the-clear = 这样放以后，看得见的方块就做不成全消了。

## Create

tab-create = 创作
help-tab-create = 制作自己的游戏或谜题，也可以从任何游戏改起。你的游戏也会出现在“游戏”页。要添加朋友发来的游戏，把代码粘贴到这里。
create-begin = 开始
create-yours = 你的游戏
create-from = 从现有的游戏改起
create-game = 新游戏
create-game-summary = 画方块，定目标
sign-create-game = 创
create-puzzle = 新谜题
create-puzzle-summary = 画一个局面来解
sign-create-puzzle = 谜
open-code = 打开代码
open-code-summary = 先复制朋友的代码
sign-open-code = 添
ask-game-code = 粘贴代码或链接。前后带有别的文字也没关系。
game-code = 代码
my-game = 我的游戏
my-puzzle = 我的谜题
my-version = 我的{ $title }
copy-of = { $title }副本
start-from-it = 从它改起
edit-game = 编辑
play-it = 玩一玩
share-game = 分享
rename-game = 重命名
copy-game = 复制一份
ask-title = 给游戏起个新名字，成绩会保留。
make-puzzle = 做成谜题
editor = 编辑器
help-editor = 每一页设置游戏的一个方面，改动会随时保存。电脑会在旁边试玩，告诉你游戏能不能玩。如果是谜题，求解器会寻找解法；找不到时，你可以自己解出来。
page-pieces = 方块
page-field = 场地
page-speed = 速度
page-goal = 目标
page-garbage = 垃圾行
page-score = 得分
page-about = 简介
editor-pages-note = 每一页设置游戏的一个方面，改动会随时保存。
editor-pieces-note = 选一个方块来修改，或用 + 添加新方块。
editor-drawing-note = 画出方块的格子，不相连也可以。
editor-undo-note = 撤销可以恢复。
editor-hold = 暂存
editor-hold-note = 玩家能否把一个方块存起来稍后再用。
editor-gravity = 下落速度
editor-gravity-note = 方块下落一行要多久。选“随等级加快”时，等级越高越快。
gravity-by-level = 随等级加快
gravity-none = 不下落
gravity-instant = 瞬间落地
time-a-row = 每行 { $time }
wall-kicks = 踢墙
wall-kicks-note = 旋转被挡住时，方块会尝试挪到哪里。
kicks-like = 和 { $letter } 一样
usual-kicks = 默认
no-kicks = 没有
in-a-bag = 每包 { $n } 个
automatic = 自动
as-drawn = 按画出的朝向
an-hour = 一小时
players-one = 单人
players-against = 双人对战
players-together = 双人合作
theme-rush = 冲刺
theme-race = 竞速
new-piece = 新方块
next-piece = 下一个方块
remove-piece = 删除方块 { $letter }
wipe-start = 清空开局场地
how-it-turns = 旋转的样子
piece-colour = 颜色
piece-named = 方块 { $letter }
drawing = 画板
colour-cyan = 青色
colour-yellow = 黄色
colour-purple = 紫色
colour-green = 绿色
colour-red = 红色
colour-blue = 蓝色
colour-orange = 橙色
colour-pink = 粉色
paint-by-keys = 点击或按空格来画
paint-by-pad = 按 A 来画
paint-by-touch = 点格子来画
type-it = 输入
in-seconds = 秒
saved-as = 已保存为“{ $title }”
not-saved-yet = 尚未保存
no-changes-yet = 尚未修改
fault-of = { $name }：{ $cause }
fault-on-page = { $page } → { $name }：{ $cause }
piece-is-empty = 方块 { $letter } 至少要有一格。
piece-does-not-fit = 方块 { $letter } 没有地方出现。请把它画小一点，或把场地改大。
remove-faulty-key = 删除出错的配置项
trial-faulty = 还不能玩
trial-bot = 电脑正在试玩
trial-bot-done = 电脑试玩过了
trial-solver = 求解器
trial-going = 正在试玩
trial-far-off = 电脑消了 { $n } 行，离目标还很远
notice-option-dropped = 这一项是游戏的选项，选项也一并去掉了
notice-saved-beside = 文件被别的程序改动过，你的修改已存为新文件
leave-unsaved = 仍然离开
leave-unsaved-about = 现在离开会丢失最近的修改。你仍可以分享这个游戏，把它保存为代码。
trial-won = 可以玩：电脑达成了目标
trial-lines = 可以玩：电脑消了 { $n } 行
trial-hard = 有点难：电脑消了 { $n } 行就输了
trial-too-hard = 太难了：电脑放了 { $n } 块就输了
trial-few-lines = 电脑只消了 { $n } 行
trial-out-of-pieces = 电脑还没达成目标，方块就用完了
trial-solving = 正在寻找解法
trial-solved = 有解：需要 { $n } 块
trial-makers-solution = 有解：作者用 { $n } 块解出
trial-impossible = 用这些方块无法达成目标
trial-gave-up = 没找到解法。亲自解出即可证明
test-play = 不计成绩
back-to-editor = 返回编辑器
test-won = 达成目标
test-solved = 解出来了
test-out-of-pieces = 方块用完了
help-share-game = 代码里包含整个游戏，不需要服务器。用任何聊天软件发送即可。朋友把它粘贴到方块里，或者打开链接。
share-with-link = 发送代码或链接，也可以用手机扫码。
share-without-link = 发送代码，或用手机扫码。朋友把它粘贴到方块里即可。想要链接，请先连接服务器。
share-no-qr-code = 这个游戏太大，无法生成二维码。
share-no-media = 代码不包含主题自带的图片和音乐。
qr-code-needs-room = 把终端调大即可看到二维码。
copy-game-code = 复制代码
notice-game-code-copied = 代码已复制
notice-not-shared = 无法分享这个游戏
shared-game = 分享来的游戏
shared-puzzle = 分享来的谜题
help-shared-game = 添加之前不会保存任何东西。它会存成一个新文件，不会覆盖你已有的游戏。
shared-with-a-look = 它自带一个主题。
add-and-play = 添加并开始
add-game = 添加到我的游戏
notice-game-added = 已添加到你的游戏
notice-game-known = 你已经有这个游戏了
notice-bad-game-code = 无法打开这个代码
host-has-a-room = 你的房间还开着。请从“房间”回去，在房间设置里选择游戏。
host-needs-a-server = 浏览器需要服务器才能开房间。请在“对战”里连接服务器，或把代码发给装了程序的朋友。
kinds-of-piece = { $n } 种方块
pieces-to-play = 共 { $n } 块
goal-is = 目标：{ $goal }
goal-dig = 挖 { $n } 行
goal-spins = { $n } 次旋转消除
goal-attack = 攻击 { $n } 行
goal-perfect-clears = { $n } 次全消
goal-points = { $n } 分
goal-level = { $level } 级
