package campaign

import (
	"strings"

	"guildhall/core/wording"
)

// creditsText words an amount with its unit.
func creditsText(credits int) string {
	if credits == 1 {
		return "1 Credit"
	}
	return wording.Number(credits) + " Credits"
}

// Excerpt shortens a text to so many letters, at the end of a word if it can.
func Excerpt(text string, longest int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= longest {
		return string(letters)
	}
	cut := string(letters[:longest])
	if i := strings.LastIndex(cut, " "); i > 0 {
		cut = cut[:i]
	}
	return cut + "…"
}

// shortName cuts a long name down for a small place.
func shortName(name string) string { return Excerpt(name, 16) }
