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
two-players = 双人
records = 记录
settings = 设置
previous-section = 上一栏
back = 返回
change = 更改
try = 试一试
done = 完成
cancel = 取消
watch = 回放
watch-the-bot = 看电脑玩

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
card-unfinished = 继续上次的对局
card-broken = 文件有错误
card-field = 场地 { $width } × { $height }
more-below = 下方还有：{ $titles }
unfinished = { $title } · 未完成
shelf-more = 更多
shelf-for-two = 双人对战
shelf-side-by-side = 同场竞技，互送垃圾行
shelf-against = 人机对战
opponent = 对手
computer = 电脑 { $n } 级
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
any-key-quits = 按任意键退出
paused = 已暂停
quit-question = 要退出本局吗？
again-question = 再来一局吗？
game-over = 游戏结束
finished = 通关
final-score = 你的得分：{ $score }
new-record = 新纪录！
player-wins = { $player } 获胜
wins-so-far = 总比分 { $first } 比 { $second }
figures-of-winner = { $wins } · 每行是胜者的数据
clear-name = { $count ->
    [0] { "" }
    [1] 单消
    [2] 双消
    [3] 三消
    [4] 四消
   *[other] { $n } 消
}
spin = { $piece } 旋{ $clear }
mini-spin = 迷你 { $piece } 旋{ $clear }
back-to-back = 背靠背
combo = { $n } 连击
perfect-clear = 全消
round-won = { $player } 赢得本局
round-drawn = 本局平手
time-up = 时间到
rubble = 废墟
time-left = 剩余时间
pace = 对比最好成绩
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
spins = 旋转技
best-combo = 最高连击
no-winner = 未分胜负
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
standing-bot = 电脑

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
piece-of = 第 { $piece } / { $pieces } 块

## Settings

page-handling = 手感
page-keys = 按键
page-pads = 手柄
page-sound = 声音
page-look = 画面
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
soft-drop = 软降速度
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
handling-unused = 此终端不报告按键松开，连续移动由终端自己的按键重复决定
family = 适用于
family-note = 同一类游戏共用一套按键。
key-note = 每个动作最多四个按键。一个按键有两个动作时，排在前面的生效。
add-key = 添加
remove-key = 移除
press-a-key = 请按一个键…
press-a-button = 请按手柄按钮…
no-key = 没有按键
key-clash = 冲突：{ $others }
reset-keys = 恢复默认按键
reset-keys-note = 只影响这一类游戏。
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

## Help

help-any-game = 填满一整行即可消除。别让方块堆到顶。
help-in-play = 操作
help-general = 其他按键
help-own-window = 想添加自制游戏，可把规则文件拖到本窗口，或放进 { $folder }
help-own-terminal = 想添加自制游戏，请把规则文件放进 { $folder }
help-own-browser = 想添加自制游戏或校验对局记录，请在主页打开文件

## Notices

sound-off = 已静音
sound-on = 声音已开启
notice-taps = 此终端不报告按键松开，每按一次只算一下
notice-pad = 手柄已连接
notice-pad-gone = 手柄已断开
notice-forfeit = 外部程序被判负
notice-bad-link = 无法打开这个链接
terminal-too-small = 需要 { $needed }，当前终端为 { $now }。按 Ctrl+C 离开
notice-unreadable = 有文件无法使用，已原样保留
notice-not-saved = 无法保存
notice-imported = 已导入
notice-not-imported = 无法导入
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
nothing-to-review = 还没有落过块
accuracy = 准确率
accuracy-word = 准确率
accuracy-of = 准确率 { $n }%
lost-most = 损失最大的几步
piece-number = 第 { $n } 块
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
keep-held = 按住{ $button }
commonest-fault = 最常见的失误
no-faults = 没有
in-a-hundred = 每百块 { $n } 次
fault-topped-out = 堆到了顶
why-topped-out = 这块 { $piece } 直接结束了游戏。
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
fault-extra-keys = 按键太多
why-extra-keys = 这块 { $piece } 多按了 { $n } 次键。
better-extra-keys = 放到那里只需这样按：

## Practice

shelf-training = 训练
practise = 练习
drill-free = 自由练习
drill-free-about = 悔棋、提示、自己摆局面
drill-free-help = 可以悔棋、看提示、关掉重力，也可以自己画局面或粘贴 fumen。在任何游戏上按 P，就用它的规则练习。
drill-finesse = 极简操作
drill-finesse-about = 每一块都用最少的按键
drill-finesse-help = 按键多了的方块会退回来，并告诉你最短的按法。
drill-perfect = 全消
drill-perfect-about = 四行之内清空场地
drill-perfect-help = 每落一块，求解器都会告诉你还能不能全消。
drill-mistakes = 我的失误
drill-mistakes-about = 用你自己的对局出题
drill-mistakes-help = 重做你走错的局面，没做对的还会再来。
undo = 撤销
redo = 重做
restart = 回到第一块
deal = 重新发块
next-position = 下一题
try-again = 再试一次
hint = 提示
gravity-on = 打开重力
gravity-off = 关闭重力
paint = 画局面
paint-cell = 填或清
wipe = 清空
paint-about = 方向键移动光标，按方块的字母或 G 就用它的颜色来画。鼠标随时都能画。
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
ask-fumen = 粘贴 fumen 代码或链接。
no-such-piece = “{ $letter }”不能写在这里。方块有 { $letters }，暂存只能放一块。
practice-counts = { $pieces } 块 · { $lines } 行
practice-about = 这里的成绩不会被记录。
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
puzzle-solved = 做对了
puzzle-missed = 还不对
puzzles-left = 还有 { $n } 题
puzzles-done = 全部完成
puzzles-solved = 这次做对了 { $n } 题。再玩几局就会有新题。
puzzles-none = 暂时没有题目
puzzles-none-about = 随便玩一局，教练找到的失误就会出现在这里。
notice-bad-pieces = 方块没有更改
notice-bad-fumen = 无法使用这个 fumen
notice-copied = 已复制为 fumen
notice-not-copied = 无法复制
also-saved = 同时保存在 { $path }
