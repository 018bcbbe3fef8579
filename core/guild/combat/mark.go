package combat

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Token is what decides a combatant's name and mark.
type Token struct {
	// Title is the name without a number, and Number counts from 1 among those who share it.
	Title  string
	Number int
	// Secret is true until the players have seen it.
	Secret bool
}

// Marks gives each token a mark of its own, such as "Go2", for the builder, the board, the players' screen and paper.
// Titles take their letters in the order given, so list the tokens as the players come to see them. A mark then says
// nothing of the secret ones: the first of a title has no number until the players have seen a second.
func Marks(tokens []Token) []string {
	all, seen := map[string]int{}, map[string]int{}
	for _, t := range tokens {
		if all[t.Title]++; !t.Secret {
			seen[t.Title]++
		}
	}
	marks, stems, taken := make([]string, len(tokens)), map[string]string{}, map[string]bool{}
	for i, t := range tokens {
		if stems[t.Title] == "" {
			stems[t.Title] = unusedLetters(t.Title, taken)
		}
		if marks[i] = stems[t.Title]; t.Number > 1 || seen[t.Title] > 1 || seen[t.Title] == 0 && all[t.Title] > 1 {
			marks[i] += strconv.Itoa(t.Number)
		}
	}
	return marks
}

// unusedLetters shortens a title to two letters that are not taken. The second is small, so that "Go2" cannot be
// mistaken for the square G2.
func unusedLetters(title string, taken map[string]bool) string {
	var initials, letters []rune
	for word := range strings.FieldsSeq(title) {
		inWord := slices.DeleteFunc([]rune(word), func(r rune) bool { return !unicode.IsLetter(r) })
		initials, letters = append(initials, inWord[:min(1, len(inWord))]...), append(letters, inWord...)
	}
	first := 'X'
	if len(letters) > 0 {
		first, initials, letters = unicode.ToUpper(letters[0]), initials[1:], letters[1:]
	}
	seconds := slices.Concat(letters[:min(1, len(letters))], initials, letters, []rune("abcdefghijklmnopqrstuvwxyz"))
	for more := ""; ; more += "x" {
		for _, second := range seconds {
			if stem := string(first) + string(unicode.ToLower(second)) + more; !taken[stem] {
				taken[stem] = true
				return stem
			}
		}
	}
}

// Marks is the mark of each combatant, in the order of their IDs.
func (e *Engine) Marks() []string {
	order := e.inOrderSeen()
	tokens := make([]Token, len(order))
	for i, id := range order {
		tokens[i] = Token{e.title(id), e.Fighter(id).Number, e.secret(id)}
	}
	marks := make([]string, len(order))
	for i, mark := range Marks(tokens) {
		marks[order[i]-1] = mark
	}
	return marks
}
