package heroes

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// talentText is a Talent with its effect and price worked out for each Force. Those above reach are dimmed.
func talentText(r *guild.Ruleset, t *guild.Talent, reach int) *fyne.Container {
	about := []string{t.Group.String(), t.ForceText(), t.ActionText(), t.DurationText()}
	lines := kit.Spaced(2, kit.Caption(strings.Join(about, " · ")).Toned(kit.Brass), kit.Body(t.Description))
	for _, force := range t.Forces() {
		line := kit.Body(r.ForceLine(t, force)).Sized(13).Bold()
		if force > reach {
			line = kit.Body(r.ForceLine(t, force) + " (not yet)").Sized(13).Toned(kit.Muted)
		}
		lines.Add(line)
	}
	lines.Add(kit.Caption(strings.Join(r.TalentNotes(t), " ")))
	return lines
}

// talentWords is the text that a search for Talents looks through.
func talentWords(t *guild.Talent) string {
	return strings.Join([]string{t.Name, t.Group.String(), t.Description, t.EffectText(t.MinForce), t.ActionText()},
		" ")
}

type talentFilter string

const (
	canTake    talentFilter = "Can take"
	suggested  talentFilter = "Suggested"
	allTalents talentFilter = "All"
)

// talentPicker is the list of Talents as narrowed for one Hero.
type talentPicker struct {
	*heroEditor
	query  string
	filter talentFilter
	group  string
	suits  []string
	found  []guild.Talent
}

const anyGroup = "Any kind"

func (p *talentPicker) suited(t guild.Talent) bool {
	return slices.ContainsFunc(p.suits, func(name string) bool { return record.Fold(name) == record.Fold(t.Name) })
}

func (p *talentPicker) search() {
	p.found = slices.DeleteFunc(slices.Clone(p.Rules.Talents.Catalogue), func(t guild.Talent) bool {
		return !record.Matches(talentWords(&t), p.query) || p.group != anyGroup && p.group != t.Group.String() ||
			p.filter == canTake && !p.Hero().CanTake(p.Rules, t) || p.filter == suggested && !p.suited(t)
	})
	// A match in the name comes first, so that typing a name and pressing Enter takes that Talent.
	rank := func(t guild.Talent) int {
		switch {
		case p.query != "" && record.Fold(t.Name) == record.Fold(strings.TrimSpace(p.query)):
			return 0
		case p.query != "" && record.Matches(t.Name, p.query), p.query == "" && p.suited(t):
			return 1
		}
		return 2
	}
	slices.SortFunc(p.found, func(a, b guild.Talent) int {
		return cmp.Or(rank(a)-rank(b), record.CompareTitles(a.Name, b.Name))
	})
}

func (p *talentPicker) item(i int) kit.Item {
	t := &p.found[i]
	item := kit.Item{Title: t.Name, Detail: t.Group.String(), Aside: t.ForceText()}
	switch {
	case p.Hero().Has(*t):
		item.Detail += " · taken"
	case p.suited(*t):
		item.Detail += " · suggested"
	}
	return item
}

func (p *talentPicker) detail(t *guild.Talent) []fyne.CanvasObject {
	objects := []fyne.CanvasObject{kit.RuleCorner(topic.Talent(t.ID), kit.Title(t.Name).Sized(22)),
		talentText(p.Rules, t, p.Sheet.MaxForce)}
	if t.MinForce > p.Sheet.MaxForce {
		objects = append(objects,
			kit.Callout(kit.Warn,
				kit.Body("This is above the Hero's Force. "+
					"Taking it is listed as breaking the rules until the GM allows it.")))
	}
	return objects
}

// pickTalent opens the Talent browser to choose one for the Hero.
func (e *heroEditor) pickTalent(title, confirm string, picked func(guild.Talent)) {
	p := &talentPicker{heroEditor: e, filter: canTake, group: anyGroup, suits: e.Catalogue.Suits(e.Hero())}
	p.search()
	detail := kit.Column()
	show := func(i int) {
		if len(p.found) == 0 {
			kit.Replace(detail, kit.Body("No Talent matches. Try fewer words, or “All”.").Toned(kit.Muted))
			return
		}
		if i < 0 {
			kit.Replace(detail, kit.Body("No Talent has that name. These mention it: choose one.").Toned(kit.Muted))
			return
		}
		kit.Replace(detail, p.detail(&p.found[i])...)
	}
	list := kit.NewList(true, func() int { return len(p.found) }, p.item, show)
	narrow := func() {
		p.search()
		list.Refresh()
		list.Set(-1)
		list.ScrollToTop()
		// A Talent that only mentions the words is offered, but Enter must not take it.
		named := slices.IndexFunc(p.found, func(t guild.Talent) bool { return record.Names(t.Name, p.query) })
		list.Set(named)
		show(named)
	}
	query := kit.NewEntry("Search Talents", func(text string) { p.query = text; narrow() })
	query.OnKey = list.Steer
	groups := []string{anyGroup}
	for _, g := range guild.AllTalentGroups() {
		groups = append(groups, g.String())
	}
	tools := kit.Row(kit.Stretch(query),
		kit.NewSelect(groups, itself, anyGroup, func(g string) { p.group = g; narrow() }),
		kit.NewSegments([]talentFilter{canTake, suggested, allTalents}, itself, canTake,
			func(f talentFilter) { p.filter = f; narrow() }).InLine())
	body := kit.Border(kit.InsetXY(0, 4, tools), nil, kit.AtLeast(270, 0, list), nil, kit.Scrolling(detail))
	dialog := &kit.Dialog{Title: title, Width: 820, Height: 600, Content: body, Focus: query, Confirm: confirm}
	dialog.OnConfirm = func() error {
		i := list.Selected()
		if i < 0 || i >= len(p.found) {
			return errors.New("choose a Talent first")
		}
		err := e.Hero().CheckNew(p.found[i])
		if err == nil {
			picked(p.found[i])
		}
		return err
	}
	e.Open(&form.View{}, dialog)
	narrow()
}
