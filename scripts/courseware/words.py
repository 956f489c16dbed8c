"""What the site itself says, around the lessons."""

WORDS = {
    "en": {
        "tag": "en",
        "site": "Judge ladders",
        "other": "中文",
        "contents": "Contents",
        "lessons": "Lessons",
        "more": "More",
        "previous": "Previous",
        "next": "Next",
        "theme": "Light or dark",
        "game": "Play the hero game",
        "download": "Download the file",
        "unfold": "Show the lesson, which gives the solution away",
        "needs_script": "Here is a puzzle to play with, which needs JavaScript.",
    },
    "zh": {
        "tag": "zh-Hans",
        "site": "算法阶梯",
        "other": "English",
        "contents": "目录",
        "lessons": "课文",
        "more": "其他",
        "previous": "上一课",
        "next": "下一课",
        "theme": "浅色或深色",
        "game": "玩猜英雄游戏",
        "download": "下载文件",
        "unfold": "展开讲解（会透露解法）",
        "needs_script": "这里有一个可以动手玩的演示，需要启用 JavaScript。",
    },
}
