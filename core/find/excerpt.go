package find

import (
	"slices"
	"sort"
	"strings"

	"guildhall/core/prose"
	"guildhall/core/record"
)

// An excerpt has about so many letters before the match, and in all.
const lead, length = 30, 120

// excerpt is the text around the phrase, or else around a word that the title lacks, or else its beginning.
func (p *Passage) excerpt(phrase string, words []string) string {
	sought, folded := "", p.folded[len(p.foldedTitle)+1:]
	if i := slices.IndexFunc(words, func(w string) bool { return !strings.Contains(p.foldedTitle, w) }); i >= 0 {
		if sought = words[i]; strings.Contains(folded, phrase) {
			sought = phrase
		}
	}
	// Folding keeps the lines.
	line := strings.Split(p.Text, "\n")[strings.Count(folded[:max(strings.Index(folded, sought), 0)], "\n")]
	if p.Names != nil {
		line = prose.Plain(line, p.Names)
	}
	letters := []rune(strings.Join(strings.Fields(line), " "))
	end := sort.Search(len(letters), func(n int) bool {
		return strings.Contains(record.Fold(string(letters[:n])), sought)
	})
	from := max(end-len([]rune(sought))-lead, 0)
	if space := slices.Index(letters[from:end], ' '); from > 0 && space >= 0 && space < lead {
		from += space + 1
	}
	to := min(max(from+length, end), len(letters))
	text := string(letters[from:to])
	if from > 0 {
		text = "…" + text
	}
	if to < len(letters) {
		text += "…"
	}
	return text
}
