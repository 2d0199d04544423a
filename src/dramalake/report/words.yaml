# The report's own words, as [English, Chinese]. Keys that are values in the lake translate those values.

# Names
alias: ["Model {letters}", "模型 {letters}"]
person: ["Rater {number}", "评分员 {number}"]
other_fork: [another fork, 其他分支]
hidden: ["[hidden]", "[已隐藏]"]

# Pages
index: [Boards, 榜单]
changes: [Changes, 变化]
agreement: [Agreement, 一致性]
chain: [Chain, 生产链]
cost: [Cost, 成本]
lineage: [Lineage, 溯源]
version: [version, 版本]
index_lead:
  - Click any score for the items behind it, then an item for its clip and the reason.
  - 点击任一分数可查看其背后的条目，再点条目即可看到片段和评分理由。
agreement_lead:
  - A judge is trusted on a dimension where it follows people's mean at least as closely as one person follows the others. All rated forks count.
  - 若评审模型与人工均分的相关程度不低于单个评分员与其他人的相关程度，则在该维度上视为可信。统计涵盖所有已评分的分支。
lineage_lead:
  - What each fork was made from, and the settings and rubric behind the scores.
  - 各分支的来源，以及评分所依据的配置和评分标准。
names_hidden: [Models' names are hidden., 模型名称已隐藏。]
forks_limited: [Only some forks are shown. Ranks count those., 仅展示部分分支，名次只在这些分支间计算。]
no_boards: [This version has no scores., 此版本没有评分。]

# Boards
judged_by: ["judge {name}", "评审 {name}"]
human: [people, 人工评分]
panel: [panel means, 已发布的均分]
made_from: ["from {name}", "源自 {name}"]
rank: [Rank, 名次]
fork: [Fork, 分支]
score: [Score, 分数]
interval: [95% interval, 95% 区间]
adjusted: [Adjusted, 校正分]
items: [Items, 条目]
item: [Item, 条目]
dimension: [Dimension, 维度]
trust: [Trust, 可信度]
pin: [pin, 配置指纹]
by_dimension: [By dimension, 按维度查看]
usable_line: ["usable line {score:g}", "可用线 {score:g}"]
under_usable: [under the usable line, 低于可用线]
dimensions_scored: ["{n} of {of} dimensions scored", "已评 {n}/{of} 个维度"]
no_interval: ["No interval, and so no test of the order: too few {unit} ({n}).", "{unit}太少（{n} 个），无法给出区间，名次也未经检验。"]
tied_note: ["= Forks with the same rank can't be told apart.", "= 名次相同的分支无法区分高下。"]
tied_with: ["can't be told from {names}", "与 {names} 无法区分"]
partial_note:
  - A partial fork lacks items or dimensions that others have. Adjusted scores take out the effect of which items those are.
  - “不完整”指缺少其他分支已有的条目或维度。校正分已扣除条目难易的影响。
dramas: [dramas, 剧目]
prompts: [prompts, 提示词]
partial: [partial, 不完整]
synthetic: [synthetic, 合成草图]
n_unscored: ["{n} unscored", "{n} 项未评"]
n_failures: ["{n} not made", "{n} 项未生成"]
n_refusals: ["{n} refused", "{n} 项被拒"]
n_retakes: ["{n} retaken", "{n} 次重拍"]
trusted: [trusted, 可信]
below: [below people, 低于人工基线]
not_validated: [not validated, 未经验证]
invalid: [people disagree, 人工评分不一致]
listing_lead:
  - Worst first. Click a heading to sort, or a score for the clip and the reason.
  - 从低分到高分排列。点击表头可排序，点击分数可查看片段和理由。
no_items: [Nothing was scored., 没有已评分的条目。]

# Items
previous: [Previous, 上一个]
next: [Next, 下一个]
play: [Play or pause, 播放或暂停]
play_all: [Play all, 同时播放]
prompt: [Prompt, 提示词]
parents: [Made from, 来源]
measurements: [Measurements, 测量值]
take_n: ["take {n}", "第 {n} 次拍摄"]
shot_n: ["shot {n}", "镜头 {n}"]
n_items: ["{n} items", "{n} 个条目"]
n/a: [n/a, 不适用]
no_score: [none, 未评]
media_left_out: [This report was made without media., 本报告不含媒体文件。]
media_missing: [The file was missing or unreadable when this report was made., 生成报告时，该文件缺失或无法读取。]
no_media: [Known only by its ratings, 仅有评分，没有媒体文件]
not_applicable: [not applicable, 不适用]
bad_input: [bad input, 输入有误]
refused: [refused, 被拒绝]
failed: [failed, 失败]
blocked: [blocked by an upstream failure, 因上游失败而未生成]

# Kinds of artifact, and stages
premise: [Premise, 故事梗概]
script: [Script, 剧本]
sheet: [Design sheet, 设定图]
storyboard: [Storyboard, 分镜]
keyframe: [Keyframe, 关键帧]
last_frame: [Last frame, 尾帧]
grid: [Grid, 宫格图]
episode_keyframes: [Episode keyframes, 单集关键帧]
shot_video: [Shot video, 单镜头视频]
episode_video: [Episode video, 单集视频]
drama: [Drama, 全剧]
video: [Video, 视频]
clip: [Clip, 片段]
document: [Document, 文档]

# Fields of a premise, a script and a storyboard
title: [title, 标题]
language: [language, 语言]
style: [style, 风格]
genre: [genre, 题材]
cast: [cast, 角色]
places: [places, 场景]
props: [props, 道具]
episodes: [episodes, 分集]
scene: [scene, 场次]
place: [place, 地点]
framing: [framing, 景别]
camera: [camera, 运镜]
characters: [characters, 人物]
first_frame: [first frame, 首帧]
action: [action, 动作]
lines: [lines, 台词]
sound: [sound, 声音]
duration_s: [seconds, 时长（秒）]

# Lineage
forks: [Forks, 分支]
pins: [Pinned settings, 固定的配置]
rubric: [Rubric, 评分标准]
judge: [judge, 评审]
model: [model, 模型]

# Agreement
against: ["{one} beside {other}", "{one} 对比{other}"]
baseline: [People, 人工基线]
baseline_per_rater: ["People, per rater", 人工基线（按评分员）]
plcc: [PLCC, PLCC]
srcc: [SRCC, SRCC]
ratio: [Ratio, 比值]
plcc_axis: ["Correlation with people's mean (PLCC), with its 95% interval", 与人工均分的相关系数（PLCC）及 95% 区间]
no_correlation: [There are too few ratings for a correlation., 评分太少，无法计算相关系数。]
table: [The figures, 查看数据]

# The chain
chain_lead: [How quality and faults pass from stage to stage., 质量与缺陷如何沿各环节传递。]
judges: [judges, 评审模型]
all_forks: [all forks, 全部分支]
decay: [Quality along the chain, 各环节的质量]
decay_lead:
  - Each line is one pipeline, named by its last fork. The dashed line is the usable line. Stages have different dimensions.
  - 每条线代表一条流水线，以末端分支命名；虚线为可用线。各环节的评分维度并不相同。
blame: [Which stage started the defects, 缺陷始于哪个环节]
blame_lead:
  - Each defect of delivered video, traced to the earliest stage that has a matching one.
  - 将成片中的每个缺陷追溯到最早出现同类缺陷的环节。
upstream not judged: [Upstream not judged, 上游未评]
defects: [Defects, 缺陷数]
share_of_defects: [Share of defects, 缺陷占比]
began_in: ["began in {kind} {item}", "始于{kind} {item}"]
cascade: [Cascade, 级联影响]
cascade_lead:
  - Two pipelines that differ in one upstream model, compared at each stage below it.
  - 两条仅有一个上游模型不同的流水线，在其下游各环节的分差。
paradigms: [Paradigms, 生成范式]
paradigms_lead: [One video model driven in two ways., 同一视频模型在两种驱动方式下的分差。]
spread: [Spread, 极差]
spread_lead: [How far the best sibling lies from the worst on each axis., 同级分支在各评价轴上最高分与最低分之差。]
trade-offs: [Trade-offs, 此消彼长]
trade-offs_lead: [Siblings with close scores and opposite strengths., 总分相近但强项相反的同级分支。]
units: [Whole episodes beside their shots, 整集与单镜头对比]
units_lead: [An episode's score less the mean of its own shots., 整集得分减去其各镜头的均分。]
difference: [Difference, 分差]
difference_axis: ["Difference in score, with its 95% interval", 分差及 95% 区间]
swapped: [Swapped, 替换的环节]
scored: [Scored, 评分对象]
axis: [Axis, 评价轴]
best: [Best, 最高]
worst: [Worst, 最低]
ahead_on: [Ahead on, 领先项]
behind_on: [Behind on, 落后项]
significant: [Significant, 是否显著]
"yes": ["yes", 是]
"no": ["no", 否]
untested: [too few to test, 样本太少，无法检验]

# Changes
changes_lead: ["What moved between two versions, and why.", 两个版本之间有哪些变化，原因何在。]
nothing_changed: [No line of the boards changed., 榜单没有任何变化。]
nothing_shared:
  - "The versions have nothing in common: no fork has the same item scored in both."
  - 两个版本没有共同内容：没有任何分支的同一条目在两个版本中都有评分。
old: [Before, 之前]
new: [After, 之后]
cause: [Cause, 原因]
mixed: [Can't be separated, 无法区分的原因]
artifacts: [artifacts, 生成内容]
ratings: [ratings, 人工评分]
verdicts: [verdicts, 评审结果]
fork added: [fork added, 新增分支]
fork removed: [fork removed, 移除分支]
ratings added: [ratings added, 新增评分]
ratings removed: [ratings removed, 移除评分]
verdicts added: [verdicts added, 新增评审结果]
verdicts removed: [verdicts removed, 移除评审结果]
change_from: ["Change in score, from: {causes}", "分数变化，来源：{causes}"]
leniency: [Leniency, 整体宽严]
reordering: [Reordering, 相对变化]
leniency_lead:
  - Leniency is what the new judge gives every fork alike. Only the rest can change the order.
  - “整体宽严”是新评审对所有分支一致的加减分，只有其余部分才会改变排序。
first_n: ["the first {n} of {of}", "共 {of} 条，显示前 {n} 条"]
settings: [Settings that differ, 有差异的配置]
of: [Of, 所属]
setting: [Setting, 配置项]
better_judge: [Which judge agrees better with people, 哪个评审与人工更一致]
judge_column: [Judge, 评审]
better: [Agrees better, 更一致的一方]
flips: [Rank flips, 名次互换]
now_ahead: [Now ahead, 现在领先]
overtaken: [Overtaken, 被超过]
movers: [Items that moved most, 变化最大的条目]
old_reason: [Reason before, 之前的理由]
new_reason: [Reason after, 之后的理由]

# Cost
cost_lead:
  - Output is usable from the usable line up. Its cost counts failures and retakes.
  - 达到可用线的产出视为可用；成本包含失败和重拍。
no_price: [Prices that are unknown or withheld are left out., 未知或未公开的价格不予显示。]
usable_share: [Usable share, 可用比例]
usable_minutes: [Usable minutes, 可用分钟数]
usd: [US dollars spent, 花费（美元）]
usd_per_usable_minute: [US dollars per usable minute, 每可用分钟成本（美元）]
usd_per_usable_item: [US dollars per usable item, 每可用条目成本（美元）]
