package kit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"guildhall/core/wording"
)

// Sentence gives an error a capital and a full stop. It returns "" for nil.
func Sentence(err error) string {
	if err == nil {
		return ""
	}
	text := Capital(strings.TrimSpace(err.Error()))
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}

// Capital raises the first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Count writes "1 Hero" or "3 Heroes".
func Count(n int, one, many string) string { return wording.Count(n, one, many) }

// Percent writes a chance, and never rounds the possible to 0% or the uncertain to 100%.
func Percent(chance float64) string { return wording.Percent(chance) }
