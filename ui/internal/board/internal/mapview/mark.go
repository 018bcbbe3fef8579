package mapview

import (
	"strconv"
	"strings"
	"unicode"
)

// Marks is what each token shows for its name: "G2" for Goblin 2, "Gm" for Goblin minions, "AL" for Ada Lovelace.
// Names that would share a mark get a second letter: "Go2" and "Gh2".
func Marks(names []string) []string {
	marks, owners := make([]string, len(names)), map[string]int{}
	for i, name := range names {
		marks[i] = mark(name, 1)
		owners[marks[i]]++
	}
	for i, name := range names {
		if owners[marks[i]] > 1 {
			marks[i] = mark(name, 2)
		}
	}
	return marks
}

func mark(name string, letters int) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "?"
	}
	number, second := "", ""
	if _, err := strconv.Atoi(words[len(words)-1]); err == nil && len(words) > 1 {
		number, words = words[len(words)-1], words[:len(words)-1]
	}
	switch last := words[len(words)-1]; {
	case len(words) > 1 && last == "minions":
		second = "m"
	case len(words) > 1 && (number == "" || letters > 1):
		second = string(unicode.ToUpper([]rune(last)[0]))
		if number != "" {
			letters = 1
		}
	case number == "":
		letters++
	}
	first := []rune(words[0])
	return string(unicode.ToUpper(first[0])) + string(first[1:min(letters, len(first))]) + second + number
}

// shortName is as much of a name as is worth writing under its mark.
func shortName(name string) string {
	words := strings.Fields(name)
	switch {
	case len(words) == 0:
		return ""
	case len(words) > 1 && len([]rune(words[0])) <= 3:
		return words[0] + " " + words[1]
	}
	return words[0]
}
