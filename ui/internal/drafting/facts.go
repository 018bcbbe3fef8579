package drafting

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// facts are what the GM settles before anything is drawn.
func (d *dialog) facts() fyne.CanvasObject {
	setting := settingPicker(func(s battlemap.Setting) { d.request.Setting = s; d.redraft() })
	difficulty := kit.NewSelect(forecast.AllDifficulties(), forecast.Difficulty.String, d.difficulty,
		func(want forecast.Difficulty) { d.difficulty = want })
	fights := func(n int) string { return wording.Count(n, "fight", "fights") }
	length := kit.NewSelect(form.Span(1, draft.MostFights), fights, d.request.Fights,
		func(n int) { d.request.Fights = n; d.redraft() })
	return kit.Grid(6, 130, kit.Field("Setting", setting), kit.Field("The whole night", difficulty),
		kit.Field("Length", length), kit.Field("My villain", d.factButton(d.pickVillain)),
		kit.Field("My monster", d.factButton(d.pickMonster)), kit.Field("Timeline", d.timelinePicker()))
}

const notFixed = "Any"

// factButton shows a fact that pick has chosen, or that none is fixed.
func (d *dialog) factButton(pick func(chosen func(name string))) fyne.CanvasObject {
	shown := kit.Line(notFixed)
	return kit.NewChoice(kit.CardLook, kit.InsetXY(8, 7, shown), func() {
		pick(func(name string) {
			shown.Set(cmp.Or(name, notFixed))
			d.redraft()
		})
	})
}

func (d *dialog) pickVillain(chosen func(string)) {
	option := func(item kit.Item, name string) kit.Option {
		return kit.Option{Item: item, Pick: func() { d.request.Villain = name; chosen(name) }}
	}
	var known []kit.Option
	for _, npc := range d.world.Campaign.NPCs {
		known = append(known, option(kit.Item{Title: npc.Title(), Detail: npc.Role, Face: npc.FaceInUse()}, npc.Name))
	}
	d.host.Pick("Who is the villain?", "One of your NPCs, or any name", func(query string) []kit.Option {
		if query = strings.TrimSpace(query); query == "" {
			return append([]kit.Option{option(kit.Item{Title: notFixed}, "")}, known...)
		}
		return append(kit.Matching(known)(query), option(kit.Item{Title: query, Detail: "Someone new"}, query))
	})
}

func (d *dialog) pickMonster(chosen func(string)) {
	const most = 200
	index, err := d.Creatures.Index(d.world.Rules)
	if d.host.Fail(err) {
		return
	}
	d.host.Pick("What is in the last fight?", "Search the compendium", func(text string) (options []kit.Option) {
		if text == "" {
			none := func() { d.request.Monster = nil; chosen("") }
			options = append(options, kit.Option{Item: kit.Item{Title: notFixed}, Pick: none})
		}
		found := index.Find(search.Query{Text: text})
		for _, e := range found[:min(len(found), most)] {
			options = append(options, kit.Option{Item: kit.Item{Title: e.Name, Detail: e.String()}, Pick: func() {
				if c, err := d.Creatures.Get(e.ID); !d.host.Fail(err) {
					d.request.Monster = &c
					chosen(c.Title())
				}
			}})
		}
		return options
	})
}

func (d *dialog) timelinePicker() fyne.CanvasObject {
	keys := []campaign.Key{0}
	for _, t := range d.world.Campaign.Timelines {
		keys = append(keys, t.Key)
	}
	return kit.NewSelect(keys, func(key campaign.Key) string {
		return cmp.Or(d.world.Campaign.Timeline(key), &campaign.Timeline{Name: "A new one"}).Title()
	}, 0, func(key campaign.Key) { d.request.Timeline = key; d.redraft() })
}
