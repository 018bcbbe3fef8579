package campaign

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// missionsPage edits one mission: its outline is at the left, its overview or one scene in the middle, and its clues
// at the right.
type missionsPage struct {
	*editor
	// payout closes the game night.
	payout func()

	id record.ID
	// sceneKey is 0 while the overview is on show.
	sceneKey campaign.Key

	view                     fyne.CanvasObject
	picker                   *fyne.Container
	outline, sheet, clueList scroller
	name                     *editableTitle // of whatever is on show
	newClue                  *kit.Entry
}

// Select chooses the mission that Show will show, and a scene of it or with 0 its overview.
func (p *missionsPage) Select(id record.ID, scene campaign.Key) {
	if id != p.id || scene != p.sceneKey {
		p.id, p.sceneKey = id, scene
		p.sheet.rewind()
	}
}

// selected is the mission on show, or else the first on the agenda, or nil.
func (p *missionsPage) selected() *campaign.Mission {
	if agenda := p.Doc().Agenda(); p.Doc().Mission(p.id) == nil && len(agenda) > 0 {
		p.Select(agenda[0].ID, 0)
	}
	return p.Doc().Mission(p.id)
}

// scene is the scene on show, or nil.
func (p *missionsPage) scene() *campaign.Scene { return p.selected().Scene(p.sceneKey) }

// showScene turns to a scene of the selected mission, or with 0 to its overview.
func (p *missionsPage) showScene(key campaign.Key) {
	p.sceneKey = key
	p.sheet.rewind()
	p.redraw()
}

// new adds a mission and puts the cursor in its name.
func (p *missionsPage) new() {
	id := p.NewID()
	p.Edit("", func(c *campaign.FullCampaign) { c.Add(id, campaign.NewMission(p.rules, "")) })
	p.Go(id)
	p.name.edit()
}

// print opens the print dialog on the selected mission's packet.
func (p *missionsPage) print() { p.PrintPacket(p.id) }

// Show builds the page.
func (p *missionsPage) Show() fyne.CanvasObject {
	m := p.selected()
	if m == nil {
		return kit.Empty(kit.Campaign.Icon(), "No missions yet",
			"A mission is a night's scenes in order, with their fights, people and clues. It prints as one packet.",
			kit.NewButton(draftLabel, theme.DocumentCreateIcon(), p.draftMission).Primary(),
			addButton("New mission", p.new))
	}
	if p.view == nil {
		p.picker, p.outline.margin, p.clueList.margin = kit.Column(), 6, 10
		p.view = p.layOut()
	}
	id := m.ID
	f := form.Part(p.fields, func(c *campaign.FullCampaign) *campaign.Mission { return c.Mission(id) })
	kit.Replace(p.picker, p.missionPicker())
	p.outline.fill(p.outlineRows(f)...)
	p.clueList.fill(p.clues(m)...)
	if p.scene() != nil {
		p.sheet.fill(p.sceneSheet(f)...)
	} else {
		p.sceneKey = 0
		p.sheet.fill(p.overviewSheet(f)...)
	}
	return p.view
}

func (p *missionsPage) layOut() fyne.CanvasObject {
	left := kit.AtLeast(236, 0, kit.Border(kit.InsetXY(6, 6, p.picker), nil, nil, nil, p.outline.fill()))
	right := kit.AtLeast(270, 0, p.clueList.fill())
	return kit.Border(nil, nil, container.NewHBox(left, widget.NewSeparator()),
		container.NewHBox(widget.NewSeparator(), right), p.sheet.fill())
}

func (p *missionsPage) edit(news string, change func(*campaign.Mission)) {
	p.Edit(news, func(c *campaign.FullCampaign) { change(c.Mission(p.id)) })
}

// editScene changes the scene on show. From the overview, it adds a scene for the change and turns to that.
func (p *missionsPage) editScene(news string, change func(*campaign.FullCampaign, *campaign.Scene)) {
	p.Edit(news, func(c *campaign.FullCampaign) { change(c, p.sceneIn(c)) })
}

func (p *missionsPage) sceneIn(c *campaign.FullCampaign) *campaign.Scene {
	m := c.Mission(p.id)
	if m.Scene(p.sceneKey) == nil {
		p.sceneKey = m.InsertScene(len(m.Scenes), campaign.Scene{})
	}
	return m.Scene(p.sceneKey)
}

// openSceneForm opens a form whose main button makes a change as editScene does.
func (p *missionsPage) openSceneForm(dialog *kit.Dialog, change func(*campaign.Scene)) {
	dialog.OnConfirm = func() error {
		p.editScene("", func(_ *campaign.FullCampaign, s *campaign.Scene) { change(s) })
		return nil
	}
	p.host.Open(dialog)
}

// duplicate copies the selected mission.
func (p *missionsPage) duplicate() {
	id, m := p.NewID(), p.selected().Copy()
	p.Edit("", func(c *campaign.FullCampaign) { c.Add(id, m) })
	p.Go(id)
}

// last is past the end of any list, for putAt.
const last = 1 << 30

// putAt replaces element i of a list, or adds one if i is past its end.
func putAt[T any](list *[]T, i int, element T) {
	if i < len(*list) {
		(*list)[i] = element
	} else {
		*list = append(*list, element)
	}
}

// arrange is the menu that moves or removes element i of one of the mission's lists, after some items of its own.
func arrange[T any](
	p *missionsPage, i int, name string, list func(*campaign.Mission) *[]T, items ...*fyne.MenuItem,
) *kit.Button {
	move := func(label string, to int) {
		if to >= 0 && to < len(*list(p.selected())) {
			items = append(items, fyne.NewMenuItem(label, func() {
				p.edit("", func(m *campaign.Mission) { l := *list(m); l[i], l[to] = l[to], l[i] })
			}))
		}
	}
	move("Move up", i-1)
	move("Move down", i+1)
	return moreButton(append(items, fyne.NewMenuItem("Remove", func() {
		p.edit("Took "+name+" out of the mission.",
			func(m *campaign.Mission) { *list(m) = slices.Delete(*list(m), i, i+1) })
	}))...)
}

// inScene picks one of the lists of the scene on show, for arrange.
func inScene[T any](p *missionsPage, list func(*campaign.Scene) *[]T) func(*campaign.Mission) *[]T {
	key := p.sceneKey
	return func(m *campaign.Mission) *[]T { return list(m.Scene(key)) }
}
