package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// role is what some words call the board that follows them. A higher role is more surely the goal.
type role int

const (
	startRole  role = iota - 1
	noRole          // they say nothing of it
	nearlyGoal      // they speak of the goal, and lead on to the board
	calledGoal      // they call it the goal, the target or the like
)

var (
	startWords = strings.Fields(`start starting initial init begin beginning source src current from original scrambled 初始 起始 开始 初态 起点 原始
		inicial initiale iniziale startzustand anfangszustand начальное исходное 初期 시작 초기`)
	goalWords = strings.Fields(`goal goals target destination dest desired 目标 目標 目的 终态 终点
		objetivo objectif obiettivo ziel zielzustand endzustand цель целевое конечное ゴール 목표 đích`)
	// These mean the goal only as the name of a board, and not in "Final exam" or Java's "final int".
	looseGoalWords = strings.Fields("final end ending finish finished solved solution expected result objective to into reach becomes after finale but 最终 终止 结束 变为 变成")
	// These may follow the word for a role and leave it the name of the board.
	fillers = strings.Fields(`state states board config configuration position arrangement layout pattern grid matrix mat array arr list tiles node puzzle
		str string is are be was should must will would looks look like as follows the this following below here shown given one of it and состояние 상태`)

	camelCase   = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	chineseRole = regexp.MustCompile(`(` + strings.Join(slices.DeleteFunc(slices.Concat(startWords, goalWords, looseGoalWords), func(w string) bool { return w[0] < utf8.RuneSelf }), "|") + `)(?:\p{Han}{0,6}([^\p{Han}]|$))?`)
	// What follows the last = or the start of a call is the code round a board, and not its name.
	codeAfterName = regexp.MustCompile(`(:[^:=]*)?=[^=]*$|:\s*[\w.]+\s*[(\[][^\pL]*$|←.*$`)
	// A statement such as "goal = None" is over, and names no board that comes after it.
	wholeStatement = regexp.MustCompile(`=\s*[\pL\d](?:[^\s=]*|[^=]*[);])[\pL\d);]\s*$|=\s*[\pL\d]\s*$`)
	leadsOn        = regexp.MustCompile(`(?i)([:=]|\b(is|be|below|follows))[^\pL\d]*$`)
	goalClause     = regexp.MustCompile(`(?i)(^|[,;{(]|\.\s)[^\pL\d]*goal`)
	headingGaps    = regexp.MustCompile(`\s{2,}|[\t|│,&:：` + forwardArrows + `]`)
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
	if strings.Contains(text, "=") && wholeStatement.MatchString(text) {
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
	for i, w := range slices.Backward(words) {
		isGoal := slices.Contains(goalWords, w) || strings.HasPrefix(w, "goal")
		switch {
		case slices.Contains(startWords, w):
			return startRole
		case isGoal && i > 0 && words[i-1] == "same":
			return noRole
		case (isGoal || slices.Contains(looseGoalWords, w)) && onlyFillers(words[i+1:]):
			return calledGoal
		case isGoal && leadsOn.MatchString(text):
			return nearlyGoal
		}
	}
	return noRole
}

func mentionsGoal(text string) bool { return strings.Contains(strings.ToLower(text), "goal") }

// isPlainGoal reports whether a label starts with "goal", and so gives the goal however many boards there are.
func isPlainGoal(label string) bool {
	if !mentionsGoal(label) || !goalClause.MatchString(label) {
		return false
	}
	const longestName = 4 // words; more make a sentence
	found := roleOf(label)
	return found == calledGoal || found == nearlyGoal && len(wordsOf(label)) <= longestName
}

// goalAmong returns which of two boards their labels call the goal, or -1.
func goalAmong(first, second string) int {
	a, b := roleOf(first), roleOf(second)
	isBare := !hasLetter(second)
	switch {
	case b > noRole && b > a:
		return 1
	case a > noRole && b == startRole, a == calledGoal && b == noRole && !isInstruction(first) && !strings.ContainsAny(second, forwardArrows):
		return 0
	case a == calledGoal && b == calledGoal && isInstruction(first) && !isInstruction(second):
		return 1
	case a == startRole && b == noRole && !strings.Contains(second, "=") && goalWithText.MatchString(second): // Goal: blank in the centre
		return 1
	case isBare && strings.ContainsAny(second, forwardArrows) && (hasLetter(first) || !strings.ContainsAny(first, forwardArrows)):
		return 1
	case isBare && strings.ContainsAny(second, backwardArrows):
		return 0
	}
	return -1
}

// isInstruction reports whether a label only ends in a word for the goal, as "Bring these boards to the goal" does.
func isInstruction(label string) bool {
	words := wordsOf(label)
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains([]string{"to", "into", "reach", "for"}, w) }) && !slices.Contains(words, "is")
}

// heading is the line of words that best names the next board.
type heading struct {
	text string
	line int
}

// add takes a later line in place of the heading, unless that would lose a role to a scrap of code.
func (h *heading) add(text string, line int) {
	const longest, sentence = 500, 4
	if !hasLetter(text) {
		if at := strings.IndexAny(text, forwardArrows+backwardArrows); at >= 0 && h.text == "" {
			letter, _ := utf8.DecodeRuneInString(text[at:])
			*h = heading{string(letter), line}
		}
		return
	}
	text = text[max(0, len(text)-longest):]
	if strings.HasPrefix(strings.TrimSpace(text), "```") { // the language of a block of code
		return
	}
	if h.text != "" && roleOf(h.text) != noRole && roleOf(text) == noRole {
		words, trimmed := wordsOf(text), strings.TrimSpace(text)
		isScrap := len(words) < sentence || strings.Contains(text, "=") || len(strings.FieldsFunc(text, func(letter rune) bool { return kindOf(letter) == separator })) >= len(words)
		if onlyFillers(words) || isScrap && !strings.HasSuffix(trimmed, ":") {
			return
		}
	}
	*h = heading{text, line}
}

// splitHeading shares a line among boards that stand side by side, or returns nil.
func splitHeading(text string, boards int) []string {
	for _, parts := range [][]string{headingGaps.Split(text, -1), strings.Fields(text)} {
		parts = slices.DeleteFunc(parts, func(part string) bool { return !hasLetter(part) })
		if len(parts) == boards {
			return parts
		}
		if len(parts) == 2*boards && onlyFillers(wordsOf(parts[1])) { // Start state Goal state
			var names []string
			for pair := range slices.Chunk(parts, 2) {
				names = append(names, strings.Join(pair, " "))
			}
			return names
		}
	}
	return nil
}

// tidy makes a label fit to be shown.
func tidy(label string) string {
	if name, _, assigned := strings.Cut(label, "="); assigned && hasLetter(name) && strings.Count(label, "=") == 1 {
		label = name
	}
	label = strings.TrimFunc(label, func(letter rune) bool {
		return !unicode.In(letter, unicode.Letter, unicode.Digit, unicode.Mark) && kindOf(letter) != arrow && letter != utf8.RuneError
	})
	label = strings.Join(strings.Fields(label), " ")
	const longest = 80
	if utf8.RuneCountInString(label) > longest {
		letters := []rune(label)
		return "…" + string(letters[len(letters)-longest:])
	}
	return strings.Clone(label)
}
