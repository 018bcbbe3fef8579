package record

import (
	"fmt"
	"unicode/utf8"
)

// The most characters that can be put in a name or other single line, and in a note. They bound new input only:
// longer text that is already stored stays whole.
const (
	MaxLine = 1000
	MaxNote = 20_000
	// MaxProse is the most that is pasted at once into a text that is edited in parts, such as a scene's.
	MaxProse = 100_000
)

// CheckLength refuses text of more than limit characters.
func CheckLength(text string, limit int) error {
	if n := utf8.RuneCountInString(text); n > limit {
		return fmt.Errorf("it has %d characters, and the limit is %d", n, limit)
	}
	return nil
}
