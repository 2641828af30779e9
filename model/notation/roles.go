package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// role is what some words call the board that follows them. A higher role is more surely the goal.
type role int

const (
	startRole role = iota - 1
	noRole         // they say nothing of it
	maybeGoal      // they speak of the goal, or lead up to the board as "into" does
	goalRole       // they call it the goal, the target or the like
)

var (
	startWords = strings.Fields(`start starting initial init begin beginning source src current from original scrambled
		inicial initiale iniziale startzustand anfangszustand начальное исходное 初始 起始 开始 初态 起点 原始 初期 시작 초기`)
	goalWords = strings.Fields(`goal goals target destination dest desired 目标 目標 目的 终态 终点
		objetivo objectif obiettivo ziel zielzustand endzustand цель целевое конечное ゴール 목표 đích`)
	// These mean the goal only as the name of a board, and not in "Final exam" or Java's "final int".
	goalNames = strings.Fields("final end ending finish finale 最终 终止 结束")
	weakWords = strings.Fields(`finished solved solution expected result objective to into reach becomes after
		but 变为 变成`)
	// These may follow the word for a role and leave it the name of the board.
	fillers = strings.Fields(`state states board config configuration position arrangement layout pattern grid matrix
		mat array arr list tiles node puzzle str string is are be was should must will would looks look like as follows
		the this following below here shown given one of it and file txt x to all for both part parts up состояние 상태`)

	camelCase   = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	chineseRole = regexp.MustCompile(`(` + strings.Join(slices.DeleteFunc(
		slices.Concat(startWords, goalWords, goalNames, weakWords), func(w string) bool { return w[0] <= 'z' }), "|") +
		`)(?:\p{Han}{0,6}([^\p{Han}]|$))?`)
	// What follows the last = or the start of a call is the code round a board, and not its name.
	codeAfterName = regexp.MustCompile(`(:[^:=]*)?=[^=]*$|:\s*[\w.]+\s*[(\[][^\pL]*$|←.*$`)
	// A statement such as "goal = None" is over, and names no board that comes after it.
	statement = regexp.MustCompile(`=\s*[\pL\d](?:[^\s=]*|[^=]*[);])[\pL\d);]\s*$|=\s*[\pL\d]\s*$|[:=]\s*\d[^:=]*$`)
	leadsOn   = regexp.MustCompile(`(?i)([:=]|\b(is|be|below|follows))[^\pL\d]*$`)
	// "Bring these to the goal" may stand before the goal or before the starts.
	leadsToGoal = regexp.MustCompile(
		`(?i)\b(to|into|reach|reaches|for|from)\s+(\pL+\s+){0,2}(goal|target|final|end)|\b(to|into|reach)\W*$`)
	// These speak of a goal that is no board of the text.
	otherGoal = regexp.MustCompile(`(?i)\b(same|usual|standard|default) goal(\W*$| as)` +
		`|goal\W+(is\s+)?(the\s+)?(reached|found|test|usual|blank\W+last\W*$)`)
	statesAim = regexp.MustCompile(`(?i)goal(\W+(to )?|\b[^.:]*\bis to )` + aim)
	bothRoles = regexp.MustCompile(`(?i)^\W*(start|initial|goal|target)[\pL ,;/&\t]*(start|initial|goal|target)[^=]*$`)
)

func wordsOf(text string) []string {
	if strings.ContainsFunc(text, isChinese) {
		text = chineseRole.ReplaceAllString(text, " $1 $2")
	}
	if strings.ContainsFunc(text[min(1, len(text)):], unicode.IsUpper) {
		text = camelCase.ReplaceAllString(text, "$1 $2")
	}
	return strings.FieldsFunc(strings.ToLower(text), func(letter rune) bool { return !unicode.IsLetter(letter) })
}

func isFiller(word string) bool { return slices.Contains(fillers, word) }

func onlyFillers(words []string) bool {
	return len(slices.DeleteFunc(slices.Clone(words), isFiller)) == 0
}

func mentionsGoal(text string) bool {
	lower := strings.ToLower(text)
	return strings.Contains(lower, "goal") || strings.Contains(lower, "target")
}

// roleOf returns the role that some words give a board. In code, the board's name counts before the rest.
func roleOf(text string) role {
	if !hasLetter(text) || strings.ContainsAny(text, ":=") && statement.MatchString(text) {
		return noRole
	}
	name := text
	if strings.ContainsAny(text, ":=←") {
		name = codeAfterName.ReplaceAllString(text, "")
	}
	if found := roleOfWords(wordsOf(name), text); found != noRole || name == text {
		return found
	}
	return roleOfWords(wordsOf(text[len(name):]), text)
}

// roleOfWords goes by the last word that gives a role, since that is the nearest to the board.
func roleOfWords(words []string, text string) role {
	names := slices.DeleteFunc(slices.Clone(words), isFiller)
	if len(names) == 2 && mentionsGoal(names[0]) != mentionsGoal(names[1]) && bothRoles.MatchString(text) {
		return maybeGoal // "Start and goal" names two boards
	}
	for i, w := range slices.Backward(words) {
		isGoal := slices.Contains(goalWords, w) || strings.HasPrefix(w, "goal")
		isName := (isGoal || slices.Contains(goalNames, w)) && onlyFillers(words[i+1:])
		switch {
		case slices.Contains(startWords, w):
			return startRole
		case isName && len(words) == 1:
			return goalRole
		case isGoal && (otherGoal.MatchString(text) || statesAim.MatchString(text) && !leadsOn.MatchString(text)):
			return noRole
		case (isName || isGoal && leadsOn.MatchString(text) && !statesAim.MatchString(text)) &&
			(slices.Contains(words[i:], "is") || !leadsToGoal.MatchString(text)):
			return goalRole
		case isGoal || isName, slices.Contains(weakWords, w) && onlyFillers(words[i+1:]) && !mentionsGoal(text):
			return maybeGoal
		}
	}
	return noRole
}
