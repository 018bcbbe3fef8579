package heroes

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/heroes/internal/live"
	"guildhall/ui/internal/heroes/internal/panel"
	"guildhall/ui/internal/kit"
)

// preview shows what each file holds before anything is written.
func (s *Screen) preview(all []*incoming) {
	detail := container.NewStack()
	var list *kit.List
	show := func(i int) { kit.Replace(detail, s.arrival(all[i], list.Refresh)) }
	list = kit.NewList(true, func() int { return len(all) }, func(i int) kit.Item { return s.fileItem(all[i]) }, show)
	d := &kit.Dialog{Title: "Import " + all[0].file, Width: 880, Height: 690, Content: detail}
	if len(all) > 1 {
		d.Title, d.Width, d.Focus = fmt.Sprintf("Import %d files", len(all)), 1120, list
		d.Content = kit.Border(nil, nil, kit.AtLeast(240, 0, list), nil, detail)
	}
	if slices.ContainsFunc(all, func(in *incoming) bool { return in.err == nil }) {
		d.Confirm, d.OnConfirm = "Import", func() error { return s.accept(all) }
	} else {
		d.Height = 300
	}
	s.host.Open(d)
	list.Set(0)
	show(0)
}

func (s *Screen) fileItem(in *incoming) kit.Item {
	if in.err != nil {
		return kit.Item{Title: in.file, Detail: "Cannot be read", Aside: "Error"}
	}
	item := kit.Item{Title: in.Hero.Title(), Detail: string(in.verdict)}
	if n := len(in.result().Problems(s.desk.Rules)); n > 0 {
		item.Aside = kit.Count(n, "problem", "problems")
	}
	return item
}

// result is the Hero that the file would leave in the library.
func (in *incoming) result() *hero.Hero {
	if in.verdict == updateHero {
		return &in.Updated
	}
	return &in.Hero
}

func (s *Screen) arrival(in *incoming, decided func()) fyne.CanvasObject {
	if in.err != nil {
		return kit.Scrolling(kit.Callout(kit.Bad, kit.Body(in.file+" cannot be imported").Bold(), kit.Body(kit.Sentence(cmp.Or(errors.Unwrap(in.err), in.err)))))
	}
	r, v := s.desk.Rules, &live.View{}
	verdicts := []verdict{addHero, skipHero}
	var known fyne.CanvasObject = kit.Column()
	if in.Existing != nil {
		verdicts = []verdict{updateHero, addHero, skipHero}
		known = findings(kit.Info, in.Existing.Title()+" is already here. Updating would change:", sentences(in.Differences, record.Change.String))
		if len(in.Differences) == 0 {
			known = kit.Callout(kit.Info, kit.Body(in.Existing.Title()+" is already here, and this file changes nothing.").Bold())
		}
	}
	choice := kit.NewSegments(verdicts, func(v verdict) string { return string(v) }, in.verdict, func(to verdict) {
		in.verdict = to
		v.Update()
		decided()
	})
	problems := live.Section(v, kit.Column(), func() verdict { return in.verdict }, func(*live.View) []fyne.CanvasObject {
		breaches := in.result().Breaches(r)
		if len(breaches) == 0 {
			return panel.Objects(kit.Callout(kit.Accent, kit.Body("This Hero follows every rule.").Bold()))
		}
		return panel.Objects(findings(kit.Warn, "Breaks the rules. The scores are kept, and you can allow them on the sheet:", sentences(breaches, func(p hero.Problem) string {
			if p.Allowed {
				return "Already allowed: " + p.Text
			}
			return p.Text
		})))
	})
	card := panel.Summary(s.host, v, func() *guild.Ruleset { return r }, in.result)
	return kit.Border(nil, nil, nil, kit.AtLeast(350, 0, kit.Scrolling(card)), kit.Scrolling(choice, known, problems,
		findings(kit.Brass, "This campaign's rules change what the website shows:", sentences(in.Preset, record.Change.String)),
		findings(kit.Muted, "Also worth knowing:", in.Notes)))
}

func sentences[T any](list []T, word func(T) string) []string {
	lines := make([]string, len(list))
	for i, entry := range list {
		lines[i] = word(entry)
	}
	return lines
}

// findings lists lines under a heading, and takes no room if there are none.
func findings(tone kit.Tone, heading string, lines []string) fyne.CanvasObject {
	if len(lines) == 0 {
		return kit.Column()
	}
	objects := panel.Objects(kit.Body(heading).Bold())
	for _, line := range lines {
		objects = append(objects, kit.Body("• "+line).Sized(13))
	}
	return kit.Callout(tone, objects...)
}
