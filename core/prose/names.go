package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"

	"guildhall/core/record"
)

// Target is what a mention links to.
type Target struct {
	Kind record.Kind
	ID   record.ID
	Name string
}

// Names is all that can be mentioned. A mention is an @ and a name, whatever its case and accents.
type Names struct {
	all     []Target
	byName  map[string]int
	byID    map[record.ID]int
	longest int // in bytes
}

// Add takes in targets. Of those that share a name, the first is meant.
func (n *Names) Add(targets ...Target) {
	if n.byName == nil {
		n.byName, n.byID = map[string]int{}, map[record.ID]int{}
	}
	for _, t := range targets {
		if _, known := n.byID[t.ID]; !known {
			n.byID[t.ID], n.all = len(n.all), append(n.all, t)
			n.AlsoKnownAs(t.ID, t.Name)
		}
	}
}

// AlsoKnownAs keeps mentions of a former name working, unless something else has that name now.
func (n *Names) AlsoKnownAs(id record.ID, name string) {
	key := record.Fold(strings.TrimSpace(name))
	if i, known := n.byID[id]; known && key != "" {
		if _, taken := n.byName[key]; !taken {
			n.byName[key], n.longest = i, max(n.longest, len(Escape(name)))
		}
	}
}

// Target finds what has an ID. n may be nil.
func (n *Names) Target(id record.ID) (Target, bool) {
	if n != nil {
		if i, known := n.byID[id]; known {
			return n.all[i], true
		}
	}
	return Target{}, false
}

// All lists the targets in the order that they were added.
func (n *Names) All() []Target { return n.all }

// Mention is where a text names a Target, from its @ on.
type Mention struct {
	Target
	Start, End int
}

// Mentions finds the longest name after each @ that begins a word. n may be nil.
func (n *Names) Mentions(text string) (found []Mention) {
	for at := 0; n != nil; at++ {
		next := strings.IndexByte(text[at:], '@')
		if next < 0 {
			break
		}
		at += next
		if before, _ := utf8.DecodeLastRuneInString(text[:at]); inWord(before) {
			continue
		}
		if m, ok := n.longestAt(text, at); ok {
			found, at = append(found, m), m.End-1
		}
	}
	return found
}

func (n *Names) longestAt(text string, at int) (Mention, bool) {
	// Accents may make a name longer as it is typed than as it is stored.
	for end := min(at+1+2*n.longest, len(text)); end > at+1; end-- {
		after, _ := utf8.DecodeRuneInString(text[end:])
		last, _ := utf8.DecodeLastRuneInString(text[:end])
		if end < len(text) && !utf8.RuneStart(text[end]) || inWord(after) || unicode.IsSpace(last) {
			continue
		}
		name := string(util.UnescapePunctuations([]byte(text[at+1 : end])))
		if i, ok := n.byName[record.Fold(name)]; ok {
			return Mention{n.all[i], at, end}, true
		}
	}
	return Mention{}, false
}

// inWord is false of the scripts that put no space between words.
func inWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)) &&
		!unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// Link is the Markdown that mentions a name.
func Link(name string) string { return "@" + Escape(name) }

// Renamed rewrites the mentions in a text with the names that their targets have now.
func (n *Names) Renamed(text string) string {
	var out strings.Builder
	from := 0
	for _, m := range n.Mentions(text) {
		if record.Fold(text[m.Start:m.End]) != record.Fold(Link(m.Name)) {
			out.WriteString(text[from:m.Start] + Link(m.Name))
			from = m.End
		}
	}
	return out.String() + text[from:]
}
