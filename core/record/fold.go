package record

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Letters whose stroke or ligature is not a combining mark, so that decomposing does not remove it.
var plainLetters = strings.NewReplacer(
	"ł", "l", "ø", "o", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe",
	"þ", "th", "ς", "σ", "’", "'")

// Fold drops case, accents and invisible marks such as soft hyphens, so that "lukasz" finds "Łukasz".
func Fold(text string) string {
	text = strings.ToLower(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || invisible(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

// invisible knows soft hyphens, zero-width spaces and joiners, marks of direction and variation selectors.
func invisible(r rune) bool {
	return r >= utf8.RuneSelf &&
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// NameKey is equal for two spellings of one name. It drops case, spacing and invisible marks. Unlike Fold it keeps
// accents, since "Bär" and "Bar" are different creatures.
func NameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, name)
	plain := strings.ReplaceAll(norm.NFKC.String(visible), "’", "'")
	return strings.Join(strings.Fields(strings.ToLower(plain)), " ")
}

// SameName reports whether two names have the same NameKey.
func SameName(a, b string) bool { return a == b || NameKey(a) == NameKey(b) }

// Matches reports whether every word of the query is somewhere in the text, ignoring case and accents.
func Matches(text, query string) bool {
	text = Fold(text)
	for word := range strings.FieldsSeq(Fold(query)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// Words splits text at spaces and punctuation, and folds it. Chinese and Japanese have no spaces, so each of their
// characters is a word.
func Words(text string) (words []string) {
	folded, start := Fold(text)+" ", 0
	for i, r := range folded {
		alone := unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
		if !alone && !unicode.IsSpace(r) && !unicode.IsPunct(r) {
			continue
		}
		if start < i {
			words = append(words, folded[start:i])
		}
		if start = i + utf8.RuneLen(r); alone {
			words = append(words, string(r))
		}
	}
	return words
}

// Names reports whether every typed word begins a word of the name. Only such a match is sure enough to be
// preselected: "rat" names the Giant Rat, but not the Pirate.
func Names(name, typed string) bool {
	words := Words(name)
	for _, part := range Words(typed) {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, part) }) {
			return false
		}
	}
	return true
}

// Compare orders folded titles as a person would, with "room 2" before "room 10". Only equal ones tie.
func Compare(a, b string) int {
	for x, y := a, b; x != "" || y != ""; {
		m, n := digits(x), digits(y)
		if m == 0 || n == 0 {
			if x == "" || y == "" || x[0] != y[0] {
				return strings.Compare(x, y)
			}
			x, y = x[1:], y[1:]
			continue
		}
		p, q := strings.TrimLeft(x[:m], "0"), strings.TrimLeft(y[:n], "0")
		if p != q {
			return cmp.Or(len(p)-len(q), strings.Compare(p, q))
		}
		x, y = x[m:], y[n:]
	}
	return strings.Compare(a, b)
}

// digits is how many the text begins with.
func digits(text string) (n int) {
	for n < len(text) && '0' <= text[n] && text[n] <= '9' {
		n++
	}
	return n
}

// CompareTitles is Compare for titles as they are written.
func CompareTitles(a, b string) int { return Compare(Fold(a), Fold(b)) }
