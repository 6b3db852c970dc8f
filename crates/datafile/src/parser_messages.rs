//! The TOML parser's messages in Chinese. They are English text and nothing more, so this goes by
//! their wording.

use crate::languages::Words;
use crate::words;

/// How each message begins, and what it says. The first that fits is taken.
const FAULTS: &[(&str, &str)] = &[
    ("string values must be quoted", "文字必须写在引号里"),
    ("missing opening quote", "缺少开头的引号"),
    ("invalid basic string", "引号里的文字有误，或缺少结尾的引号"),
    ("invalid literal string", "引号里的文字有误，或缺少结尾的引号"),
    ("invalid multi-line", "多行文字有误，或缺少结尾的三个引号"),
    ("missing escaped value", "反斜杠后面的转义字符有误"),
    ("too few unicode value digits", "Unicode 转义的位数不够"),
    ("key with no value", "配置项没有值"),
    ("missing value", "缺少值"),
    ("missing key", "缺少配置项的名字"),
    ("unquoted keys cannot be empty", "缺少配置项的名字"),
    ("invalid unquoted key", "配置项的名字里有特殊字符，需要加引号"),
    ("keys cannot be multi-line", "配置项的名字不能是多行文字"),
    ("invalid key", "配置项的写法有误"),
    ("unexpected key or value", "这里有多余的内容"),
    ("unexpected content", "这里有多余的内容"),
    ("missing assignment", "缺少等号"),
    ("extra assignment", "多了一个等号"),
    ("extra `=`", "多了一个等号"),
    ("unexpected `=`", "列表里不能有等号"),
    ("missing comma", "缺少逗号"),
    ("extra comma", "多了一个逗号"),
    ("unclosed array table", "表头的括号没有闭合"),
    ("unclosed table", "表头的括号没有闭合"),
    ("unclosed array", "列表的括号没有闭合"),
    ("unclosed inline table", "花括号没有闭合"),
    ("missing array opening", "缺少左方括号"),
    ("missing table open", "缺少左方括号"),
    ("missing inline table opening", "缺少左花括号"),
    ("invalid inline table element", "花括号里的内容有误"),
    ("invalid table", "表头的写法有误"),
    ("cannot extend value", "这个配置项已经有值，不能再往里添加配置项"),
    ("invalid comment character", "注释里有不允许的字符"),
    ("carriage return", "回车符后面必须是换行符"),
    ("invalid boolean", "文字必须写在引号里，开关只能写 true 或 false"),
    ("unexpected leading zero", "数字不能以 0 开头"),
    ("`_` may only", "下划线只能写在两个数字之间"),
    ("redundant numeric sign", "正负号有误"),
    ("unexpected sign", "正负号有误"),
    ("invalid integer", "整数的写法有误"),
    ("integer number overflowed", "整数太大"),
    ("invalid float", "小数的写法有误；如果是文字，必须写在引号里"),
    ("invalid mantissa", "小数的写法有误"),
    ("invalid fraction", "小数的写法有误"),
    ("invalid exponent", "小数的写法有误"),
    ("invalid value", "值的写法有误"),
    ("cannot recurse", "嵌套的层数太多"),
    ("recursion limit", "嵌套的层数太多"),
];

/// A message such as ``unclosed array, expected `]` ``, in both languages.
pub(crate) fn translate(message: &str) -> Words {
    let Some((_, fault)) = FAULTS.iter().find(|(start, _)| message.starts_with(start)) else {
        return words!("{message}", "不符合 TOML 的语法（{message}）");
    };
    // Only marks are passed on. The rest of what the parser wanted is in its own terms, or a guess.
    let wanted = message.split_once(", expected ").map_or("", |(_, wanted)| wanted);
    if wanted.is_empty() || wanted.contains(char::is_alphabetic) {
        return words!("{message}", "{fault}");
    }
    let marks = wanted.replace(", ", "、");
    words!("{message}", "{fault}，这里应为 {marks}")
}
