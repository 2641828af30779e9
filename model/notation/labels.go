package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	startWords = strings.Fields(`start starting initial init begin beginning source src current from original scrambled 初始 起始 开始 初态 起点 原始
		inicial initiale iniziale startzustand anfangszustand начальное исходное 初期 시작 초기`)
	goalWords = strings.Fields(`goal goals target destination dest desired 目标 目標 目的 终态 终点
		objetivo objectif obiettivo ziel zielzustand endzustand цель целевое конечное ゴール 목표 đích`)
	// These mean the goal only as the name of a board, and not in "Final exam" or Java's "final int".
	goalNames = strings.Fields("final end ending finish finale 最终 终止 结束")
	weakWords = strings.Fields("finished solved solution expected result objective to into reach becomes after but 变为 变成")
	// These may follow the word for a role and leave it the name of the board.
	fillers = strings.Fields(`state states board config configuration position arrangement layout pattern grid matrix mat array arr list tiles node puzzle
		str string is are be was should must will would looks look like as follows the this following below here shown given one of it and file txt x to all for both 
		part parts up состояние 상태`)

	camelCase   = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	chineseRole = regexp.MustCompile(`(` + strings.Join(slices.DeleteFunc(slices.Concat(startWords, goalWords, goalNames, weakWords), func(w string) bool { return w[0] < utf8.RuneSelf }), "|") + `)(?:\p{Han}{0,6}([^\p{Han}]|$))?`)
	// What follows the last = or the start of a call is the code round a board, and not its name.
	codeAfterName = regexp.MustCompile(`(:[^:=]*)?=[^=]*$|:\s*[\w.]+\s*[(\[][^\pL]*$|←.*$`)
	// A statement such as "goal = None" is over, and names no board that comes after it.
	wholeStatement = regexp.MustCompile(`=\s*[\pL\d](?:[^\s=]*|[^=]*[);])[\pL\d);]\s*$|=\s*[\pL\d]\s*$|[:=]\s*\d[^:=]*$`)
	leadsOn        = regexp.MustCompile(`(?i)([:=]|\b(is|be|below|follows))[^\pL\d]*$`)
	startsWithGoal = regexp.MustCompile(`(?i)(^|[,;{(]|\.\s)[^\pL\d]*goal`)
	endsInGoal     = regexp.MustCompile(`(?i)(goal|target)( \pL+)?[^\pL:]*$`)
	// "Bring these to the goal" may stand before the goal or before the starts.
	leadsToGoal = regexp.MustCompile(`(?i)\b(to|into|reach|reaches|for|from)\s+(\pL+\s+){0,2}(goal|target|final|end)|\b(to|into|reach)\W*$`)
	// These speak of a goal that is no board of the text.
	otherGoal    = regexp.MustCompile(`(?i)\b(same|usual|standard|default) goal(\W*$| as)|goal\W+(is\s+)?(the\s+)?(reached|found|test|usual|blank\W+last\W*$)`)
	statesAim    = regexp.MustCompile(`(?i)goal(\W+(to )?|\b[^.:]*\bis to )` + aim)
	bothRoles    = regexp.MustCompile(`(?i)^\W*(start|initial|goal|target)[\pL ,;/&\t]*(start|initial|goal|target)[^=]*$`)
	endsSentence = regexp.MustCompile(`\pL[:.]\s*$`)
	boardName    = regexp.MustCompile(`(?i)\S+( (state|board|config\w*|position))?`)
	headingGaps  = regexp.MustCompile(`\s{2,}|[\t|│,&:：` + forwardArrows + `]`)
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

func onlyFillers(words []string) bool {
	return !slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(fillers, w) })
}

// roleOf goes by the last word that gives a role, since that is the nearest to the board.
func roleOf(text string) role {
	name := text
	if !hasLetter(text) || strings.ContainsAny(text, ":=") && wholeStatement.MatchString(text) {
		return noRole
	}
	if strings.ContainsAny(text, ":=←") {
		name = codeAfterName.ReplaceAllString(text, "")
	}
	if found := roleOfWords(wordsOf(name), text); found != noRole || name == text {
		return found
	}
	return roleOfWords(wordsOf(text[len(name):]), text)
}

func roleOfWords(words []string, text string) role {
	names := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(fillers, w) })
	if len(names) == 2 && mentionsGoal(names[0]) != mentionsGoal(names[1]) && bothRoles.MatchString(text) {
		return maybeGoal // "Start and goal" names two boards
	}
	for i, w := range slices.Backward(words) {
		isGoal := slices.Contains(goalWords, w) || strings.HasPrefix(w, "goal")
		isName := (isGoal || slices.Contains(goalNames, w)) && onlyFillers(words[i+1:])
		switch {
		case slices.Contains(startWords, w):
			return startRole
		case isGoal && len(words) > 1 && (otherGoal.MatchString(text) || statesAim.MatchString(text) && !leadsOn.MatchString(text)):
			return noRole
		case isName && len(words) == 1, (isName || isGoal && leadsOn.MatchString(text) && !statesAim.MatchString(text)) &&
			(slices.Contains(words[i:], "is") || !leadsToGoal.MatchString(text)):
			return goalRole
		case isGoal || isName, slices.Contains(weakWords, w) && onlyFillers(words[i+1:]) && !mentionsGoal(text):
			return maybeGoal
		}
	}
	return noRole
}

func mentionsGoal(text string) bool {
	lower := strings.ToLower(text)
	return strings.Contains(lower, "goal") || strings.Contains(lower, "target")
}

// heading is the line of words that best names the next board.
type heading struct {
	text    string
	line    int
	distant bool // other words have come since, so it may be meant for no board
}

// add takes a later line in place of the heading, unless that would lose the goal, or a role to a scrap of code.
func (h *heading) add(text string, line int) {
	const longest, sentence = 500, 4
	if !hasLetter(text) {
		if at := strings.IndexAny(text, forwardArrows+backwardArrows); at >= 0 && h.text == "" {
			letter, _ := utf8.DecodeRuneInString(text[at:])
			*h = heading{text: string(letter), line: line}
		}
		return
	}
	text = text[max(0, len(text)-longest):]
	if strings.HasPrefix(strings.TrimSpace(text), "```") { // the language of a block of code
		return
	}
	if roleOf(h.text) != noRole && roleOf(text) == noRole {
		words := wordsOf(text)
		isScrap := len(words) < sentence || strings.ContainsAny(text, "=|\t")
		if onlyFillers(words) || isScrap && !endsSentence.MatchString(text) {
			return
		} else if mentionsGoal(h.text) && roleOf(h.text) > noRole {
			h.distant = true
			return
		}
	}
	*h = heading{text: text, line: line}
}

// tidy makes a label fit to be shown.
func tidy(label string) string {
	if name, _, assigned := strings.Cut(label, "="); assigned && hasLetter(name) && strings.Count(label, "=") == 1 {
		label = name
	}
	label = strings.TrimFunc(label, func(letter rune) bool {
		return !unicode.In(letter, unicode.Letter, unicode.Digit, unicode.Mark) && kindOf(letter) != arrow && letter != utf8.RuneError
	})
	return fmt.Sprintf("%.80s", strings.Join(strings.Fields(label), " "))
}
