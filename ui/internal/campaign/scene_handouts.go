package campaign

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

func (p *missionsPage) handouts(s *campaign.Scene) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	list := inScene(p, func(s *campaign.Scene) *[]campaign.Handout { return &s.Handouts })
	for i, h := range s.Handouts {
		menu := arrange(p, i, h.Name(), list, fyne.NewMenuItem("Edit…", func() { p.editHandout(i, h) }))
		paper := kit.Column(kit.Row(kit.Stretch(kit.Line(h.Name()).Bold()), menu))
		if h.Picture != "" {
			paper.Add(p.host.Illustration(h.Picture, 160))
		}
		paper.Add(p.reading(h.Text, 14))
		rows = append(rows, kit.Framed(kit.Hairline, kit.InsetXY(10, 6, paper)))
	}
	return kit.Card("Handouts", rows...)
}

func (p *missionsPage) addHandout() { p.editHandout(last, campaign.Handout{}) }

func (p *missionsPage) editHandout(i int, h campaign.Handout) {
	f, shown := &draft{}, kit.Column()
	title := f.text("A letter, a poster, a page of a log", 1, &h.Title)
	text := f.text("As they will read it", 6, &h.Text)
	p.host.OfferLinks(text, p.links())
	setPicture := func(id record.PictureID) {
		if kit.Replace(shown); id != "" {
			kit.Replace(shown, p.host.Illustration(id, 120))
		}
		write(f, &h.Picture)(id)
	}
	choose := kit.NewButton("Picture…", theme.FileImageIcon(), func() { p.host.PickPicture("A handout", setPicture) })
	remove := kit.NewButton("No picture", nil, func() { setPicture("") }).Quiet()
	f.Watch(func() { kit.ShowIf(remove, h.Picture != "") })
	setPicture(h.Picture)
	content := kit.Column(kit.Field("Title", title), kit.Field("Text", text.Growing()), kit.Row(choose, remove), shown)
	p.openSceneForm(&kit.Dialog{Title: "Handout", Width: 560, Confirm: "Save", Focus: title, Content: content},
		func(s *campaign.Scene) { putAt(&s.Handouts, i, h) })
}
