package campaign

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// missionPicker names the mission on show, and leads to the others.
func (p *missionsPage) missionPicker() fyne.CanvasObject {
	others := kit.NewButton(wording.Count(len(p.Doc().Agenda()), "mission", "missions"), theme.MenuDropDownIcon(),
		p.pickMission)
	return kit.Row(kit.Stretch(others), kit.NewButton("New", nil, p.new).Quiet(),
		kit.NewButton("Draft…", nil, p.draftMission).Quiet())
}

func (p *missionsPage) pickMission() {
	var options []kit.Option
	c := p.Doc()
	for i, m := range c.Agenda() {
		item := kit.Item{Title: m.Title(), Detail: "No timeline"}
		if t := c.Timeline(m.Timeline); t != nil {
			item.Detail = t.Title()
		}
		if c.Completed(m.ID) {
			item.Aside = "Done"
		} else if i == 0 {
			item.Aside = "Next"
		}
		options = append(options, kit.Option{Item: item, Pick: func() { p.Go(m.ID) }})
	}
	p.host.Pick("Missions, in the order of play", "Find one", kit.Matching(options))
}

// outlineRows are the overview and the scenes, which can be dragged into another order.
func (p *missionsPage) outlineRows(f form.Fields[campaign.Mission]) []fyne.CanvasObject {
	row := func(key campaign.Key, mark fyne.CanvasObject, title func() string, detail string) *kit.Choice {
		words := kit.Spaced(0, f.Text(kit.Line("").Bold(), title), kit.Line(detail).Sized(12).Toned(kit.Muted))
		c := kit.NewChoice(kit.FlatLook, kit.InsetXY(8, 5, kit.Row(kit.AtLeast(20, 0, mark), kit.Stretch(words))),
			func() { p.showScene(key) })
		c.SetPicked(key == p.sceneKey || key == 0 && p.scene() == nil)
		return c
	}
	var scenes []*kit.Choice
	for i, s := range f.Value().Scenes {
		number := kit.Word(strconv.Itoa(i + 1)).Bold().Sized(16).Toned(kit.Brass)
		title := func() string { return cmp.Or(f.Value().Scene(s.Key), &s).Name() }
		scenes = append(scenes, row(s.Key, number, title, sceneContents(&s)))
	}
	overview := row(0, kit.NewIcon(theme.DocumentIcon(), kit.Brass), func() string { return f.Value().Title() },
		"Odds, briefing, NPCs and pay")
	return []fyne.CanvasObject{kit.Spaced(2, overview, kit.Sortable(p.moveScene, scenes...)),
		addButton("Scene", p.addScene).Quiet()}
}

// sceneContents sums a scene up in a few words.
func sceneContents(s *campaign.Scene) string {
	var parts []string
	add := func(has bool, text string) {
		if has {
			parts = append(parts, text)
		}
	}
	add(s.Encounter != "", "fight")
	add(s.Chase != nil, "chase")
	add(len(s.Checks) > 0, wording.Count(len(s.Checks), "check", "checks"))
	add(len(s.NPCs) > 0, wording.Count(len(s.NPCs), "NPC", "NPCs"))
	add(len(s.Treasure) > 0, "treasure")
	add(len(s.Handouts) > 0, "handout")
	add(s.Rest != campaign.NoRest, "rest")
	return wording.Capital(cmp.Or(strings.Join(parts, ", "), "story"))
}

// addScene puts a scene after the one on show, or else last, and the cursor in its title.
func (p *missionsPage) addScene() {
	p.insertScene(campaign.Scene{})
	p.name.edit()
}

func (p *missionsPage) insertScene(s campaign.Scene) {
	p.sheet.rewind()
	p.edit("", func(m *campaign.Mission) {
		p.sceneKey = m.InsertScene(cmp.Or(m.SceneIndex(p.sceneKey)+1, len(m.Scenes)), s)
	})
}

func (p *missionsPage) moveScene(from, to int) {
	if from >= 0 && to >= 0 && to < len(p.selected().Scenes) {
		p.edit("", func(m *campaign.Mission) { m.MoveScene(from, to) })
	}
}

// nudgeScene moves the scene on show earlier or later.
func (p *missionsPage) nudgeScene(by int) {
	at := p.selected().SceneIndex(p.sceneKey)
	p.moveScene(at, at+by)
}

// turnScene shows the next scene or the one before. The overview comes before the first.
func (p *missionsPage) turnScene(by int) {
	m := p.selected()
	if at := m.SceneIndex(p.sceneKey) + by; at < 0 {
		p.showScene(0)
	} else if at < len(m.Scenes) {
		p.showScene(m.Scenes[at].Key)
	}
}

func (p *missionsPage) removeScene() {
	m, key := p.selected(), p.sceneKey
	news := "Took " + p.scene().Name() + " out of the mission."
	if at := m.SceneIndex(key); at > 0 {
		p.sceneKey = m.Scenes[at-1].Key
	}
	p.edit(news, func(m *campaign.Mission) { m.RemoveScene(key) })
}
