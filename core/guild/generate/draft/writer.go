package draft

import (
	"regexp"
	"slices"
	"strings"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/generate/theme"
	"guildhall/core/prose"
)

// placeholder leaves out a dollar sign that is escaped, as those in the GM's own words are.
var placeholder = regexp.MustCompile(`\\\$|\$[a-z]+`)

var placeholders = [personCount]string{"$patron", "$ally", "$witness", "$villain", "$agent", "$guest"}

// fillIn replaces the placeholders that are named, each followed by its text.
func fillIn(text string, pairs ...string) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1]
			}
		}
		return name
	})
}

func literal(text string) string { return strings.ReplaceAll(prose.Escape(text), "$", `\$`) }

func link(name string) string { return "@" + literal(name) }

func paragraphs(texts ...string) string { return strings.Join(without(texts, ""), "\n\n") }

func without(texts []string, unwanted string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == unwanted })
}

// entry is a paragraph that begins with a bold label, or nothing without a text.
func entry(label, text string) string {
	if text == "" {
		return ""
	}
	return "**" + label + ".** " + text
}

// writer puts the draft's names into a theme's texts, as links, as Markdown or as they are.
type writer struct {
	*Draft
	name func(string) string
}

func (d *Draft) writer(name func(string) string) writer { return writer{d, name} }

func asItIs(name string) string { return name }

func (w writer) fill(text string, more ...string) string {
	article, timeline := splitArticle(w.timeline)
	text = withArticle(text, "$timeline", article)
	pairs := append([]string{"$timeline", strings.TrimPrefix(w.name(timeline), "@")}, more...)
	for p, npc := range w.people {
		pairs = append(pairs, placeholders[p], w.name(npc.Name))
	}
	return fillIn(text, pairs...)
}

// about fills in a text of an NPC's, unless the NPC is the campaign's and so the words are the GM's.
func (w writer) about(npc *campaign.NPC, text string) string {
	if npc.ID != "" {
		return text
	}
	return w.fill(text)
}

func (w writer) inScene(s *theme.Scene, text string) string {
	article, place := splitArticle(s.Place.Name)
	return w.fill(withArticle(text, "$place", article), "$place", w.name(place))
}

// splitArticle keeps a capital "The" out of the middle of a sentence.
func splitArticle(name string) (hasArticle bool, rest string) {
	rest, hasArticle = strings.CutPrefix(name, "The ")
	return hasArticle, rest
}

var sentenceStart = regexp.MustCompile(`(^|[.!?]["*]* |\n)the (\$[a-z]+)`)

func withArticle(text, placeholder string, wanted bool) string {
	if !wanted {
		return text
	}
	return sentenceStart.ReplaceAllString(strings.ReplaceAll(text, placeholder, "the "+placeholder), "${1}The $2")
}

func (w writer) secrets() string {
	return w.fill(paragraphs(entry("What changed", w.story.Change), entry("What the Society wants", w.story.Society),
		entry("The twist", w.twist().Secret)))
}

// sceneText spreads the callbacks over the night: the contact in the first talk, the guest and the complication
// before the twist, and the thread at the end.
func (w writer) sceneText(i int) string {
	slot, last := w.scenes[i], len(w.scenes)-1
	parts := []string{prose.Boxed(slot.scene.Read), slot.scene.Text}
	if i == slices.IndexFunc(w.scenes, isTalk) {
		parts = append(parts, w.contact)
	}
	if i == w.guestScene() && w.people[guest].Name != "" {
		parts = append(parts, w.guest)
	}
	if i == max(last-3, 2) {
		parts = append(parts, entry("If it is going too smoothly", literal(w.complication)))
	}
	if i == last-1 {
		parts = append(parts, w.haven)
	}
	if i == last {
		parts = append(parts, w.monster, entry("Afterward", w.twist().Ending), w.thread)
		return w.inScene(slot.scene, paragraphs(parts...))
	}
	next := w.scenes[i+1].scene
	return paragraphs(w.inScene(slot.scene, paragraphs(parts...)), entry("The way on", w.inScene(next, next.Clue)))
}

func isTalk(s slot) bool { return s.kind == meeting || s.kind == parley || s.kind == twist }

func (d *Draft) guestScene() int { return len(d.scenes) - 3 }

func (d *Draft) otherTreasure() []theme.Thing {
	return slices.DeleteFunc(slices.Clone(d.story.Treasure), func(t theme.Thing) bool {
		return t.Name == d.finds[0].Name || t.Name == d.finds[1].Name
	})
}
