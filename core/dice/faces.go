package dice

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// ParseFaces reads dice thrown at the table, such as "14 3" or "14, 3", for a Typed. Empty text is no dice.
func ParseFaces(text string) (faces []int, err error) {
	separator := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '+' }
	for word := range strings.FieldsFuncSeq(Plain(text), separator) {
		face, err := strconv.Atoi(word)
		if err != nil || face < 1 {
			return nil, fmt.Errorf("%.20q is not a face of a die; type what each die shows, like 14 3", word)
		}
		faces = append(faces, face)
	}
	return faces, nil
}
