package kit

import (
	"strings"

	"guildhall/core/wording"
)

// Sentence gives an error a capital and a full stop. It returns "" for nil.
func Sentence(err error) string {
	if err == nil {
		return ""
	}
	text := wording.Capital(strings.TrimSpace(err.Error()))
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}
