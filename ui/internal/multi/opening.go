package multi

import (
	"slices"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// create asks how a scenario opens. It suggests the opener alone, or with no opener every player's character.
func (p *scenariosPage) create(opener record.ID) {
	s, rules := p.screen, p.screen.rules()
	picker, first := s.newParticipantPicker(&multi.State{Rules: rules}), multi.Creator
	for i, c := range picker.candidates {
		if c.ID == opener {
			first = i
		}
		if c.ID == opener || opener == "" && !c.Antagonist {
			picker.tick(i, true)
		}
	}
	name := kit.NewEntry("The brawl at the docks", nil)
	hints := [...]string{
		"Fights, chases and feats.",
		"Tests and battles of wits. A win restores Spirit; a loss costs Brains and Spirit.",
		"Rare, and only the Creator's to set. Spirit may be rolled alone.",
	}
	hint := kit.Caption(hints[multi.Body])
	domain := kit.NewSegments(multi.Stats(), multi.Stat.String, multi.Body,
		func(stat multi.Stat) { hint.Set(hints[stat]) }).InLine()
	openedBy := kit.NewSelect(nil, func(i int) string {
		if i == multi.Creator {
			return "The Creator"
		}
		return picker.candidates[i].Title()
	}, first, func(i int) { first = i })
	picker.changed = func() {
		if !slices.Contains(picker.ticked, first) {
			first = multi.Creator
		}
		openedBy.SetValues(append([]int{multi.Creator}, picker.ticked...), first)
	}
	picker.changed()
	choices := kit.Row(kit.Field("Kind", domain), kit.Stretch(kit.Field("Opened by", openedBy)))
	head := kit.Column(kit.Field("Name", name), choices, hint)
	s.host.Open(&kit.Dialog{
		Title: "Open a scenario", Confirm: "Begin", Width: 580, Height: 580, Focus: name,
		Content: kit.Border(kit.InsetXY(0, kit.Tight, head), nil, nil, nil, picker.view),
		OnConfirm: func() error {
			o := multi.Opening{Domain: domain.Value(), Cast: picker.participants(), Seed: s.host.Seed()}
			if o.Opener = multi.Creator; first != multi.Creator {
				o.Opener = slices.Index(picker.ticked, first)
			}
			id, err := s.deps.Begin(name.Text, rules, o)
			if err == nil {
				s.open(scenariosTab, id)
			}
			return err
		},
	})
}
