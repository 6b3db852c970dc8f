## Commands

play = 开始
next-section = 下一组
continue = 继续
pause = 暂停
resume = 继续
quit = 退出
ok = 确定
retry = 重来
hold-to-retry = 按住重来
results = 成绩
menu = 主页
best-scores = 最高分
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
card-unfinished = 继续上次的对局
card-broken = 文件有错误
card-field = 场地 { $width } × { $height }
more-below = 下方还有更多
unfinished = { $title } · 未完成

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

## Results and best scores

pieces = 块数
quads = 四消
spins = 旋转技
best-combo = 最高连击
no-winner = 未分胜负
left-early = 中途退出
line-count = { $n } 行
lines-of-goal = { $lines } / { $goal } 行
new-best = 新纪录
new-best-by = 新纪录  +{ $n }
equals-best = 追平纪录
short-of-best = 距纪录差 { $n }
unranked-seed = 种子 { $seed }：不计入排名
unranked-duplicate = 已在别处继续：不计入排名
last-runs = { $count ->
    [0] 最近成绩
   *[other] 最近 { $n } 局
}
wins = 胜局
splits = 每十行用时
winner = 胜者
date = 日期
game-count = 共 { $n } 局
no-scores = 还没有成绩
earlier-rules = { $title }（旧规则）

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
