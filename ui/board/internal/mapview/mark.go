package mapview

import (
	"strconv"
	"strings"
	"unicode"
)

// Mark is what a token shows for a name: "G2" for the second Goblin Scrapper, "AL" for Ada Lovelace, "Gi" for the Giant.
func Mark(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "?"
	}
	first := []rune(words[0])
	initial := string(unicode.ToUpper(first[0]))
	last := words[len(words)-1]
	switch _, err := strconv.Atoi(last); {
	case len(words) > 1 && err == nil && len(last) <= 3:
		return initial + last
	case len(words) > 1:
		return initial + string(unicode.ToUpper([]rune(last)[0]))
	}
	return initial + string(first[1:min(2, len(first))])
}
