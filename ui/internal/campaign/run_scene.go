package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/players"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

func (v *runView) text(markdown string) fyne.CanvasObject {
	return v.host.Prose(v.links().Parse(markdown), kit.ProseStyle{Points: 15, Follow: v.peek})
}

// peek shows an NPC or a place over the scene, so that the GM need not leave it.
func (v *runView) peek(to prose.Target) {
	dialog := &kit.Dialog{Title: to.Name, Width: 600}
	var page players.Page
	if npc := v.Doc().NPC(to.ID); npc != nil {
		page = npc.ForPlayers()
		dialog.Content = kit.Column(v.npcSummary(npc), v.dealings(v.Doc().HistoryOf(to.ID, v.linkNames()).Lines, 4))
		if !v.Doc().Met(to.ID) {
			dialog.Confirm, dialog.OnConfirm = "The party meets them", func() error {
				v.Edit("", func(c *campaign.FullCampaign) { c.Meet(to.ID, true) })
				return nil
			}
		}
	} else if place := v.Doc().Place(to.ID); place != nil {
		page = place.ForPlayers()
		dialog.Content = kit.Column(v.reading(place.Notes, 14), v.picture(place.Picture, 240))
	} else {
		v.follow(to)
		return
	}
	dialog.Dismiss, dialog.Extra = "Close", []fyne.CanvasObject{kit.NewButton("Open the page", nil, func() {
		dialog.Close()
		v.Go(to.ID)
	}).Quiet()}
	v.host.OfferToShow(dialog, page)
	v.host.Open(dialog)
}

func (d *editor) picture(id record.PictureID, height float32) fyne.CanvasObject {
	if id == "" {
		return &fyne.Container{Hidden: true}
	}
	return d.host.Illustration(id, height)
}

func (v *runView) briefing(m *campaign.Mission) []fyne.CanvasObject {
	id, terms := m.ID, "The fee is "+campaign.CreditsText(m.Pay.Fee)+"."
	if m.Pay.Bonus > 0 {
		terms += fmt.Sprintf(" A bonus of %s: %s", campaign.CreditsText(m.Pay.Bonus), m.Pay.BonusFor)
	}
	pay := kit.Row(kit.Stretch(kit.Body(terms)))
	if paid := v.Doc().AdvancePaid(id); paid > 0 {
		pay.Add(kit.Chip(campaign.CreditsText(paid)+" advanced", kit.Accent))
	} else if m.Pay.Advance > 0 {
		pay.Add(kit.NewButton("Advance "+campaign.CreditsText(m.Pay.Advance), nil, func() { v.payAdvance(id) }))
	}
	sheet := []fyne.CanvasObject{kit.Title("Briefing").Sized(24), kit.Card("", v.text(m.Briefing), pay)}
	if m.Secrets != "" {
		sheet = append(sheet, kit.Card("For the GM alone", v.text(m.Secrets)))
	}
	return append(sheet, v.npcs(m.Cast, true)...)
}

func (v *runView) sceneSheet(m *campaign.Mission, s *campaign.Scene) []fyne.CanvasObject {
	title := kit.Row(kit.Stretch(kit.Title(fmt.Sprintf("%d. %s", m.SceneIndex(s.Key)+1, s.Name())).Sized(24)))
	if !v.arrived() {
		title.Add(kit.Chip("The party is not here", kit.Warn))
	}
	if place := v.Doc().Place(s.Place); place != nil {
		to := prose.Target{Kind: campaign.PlaceKind, ID: place.ID, Name: place.Title()}
		title.Add(kit.NewButton(excerpt(to.Name, 26), theme.HomeIcon(), func() { v.peek(to) }).Quiet())
	}
	sheet := []fyne.CanvasObject{title}
	for _, a := range v.actions(m, s) {
		sheet = append(sheet, a.card)
	}
	if s.Text != "" {
		sheet = append(sheet, v.text(s.Text))
	}
	sheet = append(sheet, v.npcs(s.NPCs, v.arrived())...)
	if len(s.Checks) > 0 {
		sheet = append(sheet, v.checkCard(m, s, nil))
	}
	if len(s.Treasure) > 0 {
		var rows []fyne.CanvasObject
		for i := range s.Treasure {
			rows = append(rows, v.treasureRow(m, &s.Treasure[i], func(items ...*fyne.MenuItem) *kit.Button {
				menu := moreButton(items...)
				menu.Hidden = len(items) == 0
				return menu
			}))
		}
		sheet = append(sheet, kit.Card("Treasure", rows...))
	}
	for _, h := range s.Handouts {
		sheet = append(sheet, kit.Card("", kit.Row(kit.Stretch(kit.Label("Handout"), kit.Heading(h.Name())),
			v.host.ShowButton(h.ForPlayers(v.links().For(h.Text)))), v.picture(h.Picture, 200), v.reading(h.Text, 14)))
	}
	switch s.Rest {
	case campaign.Breather:
		sheet = append(sheet, kit.Card("", introRow("The scene ends with a breather",
			"There is time for healing Talents and patches.", kit.NewButton("Heal…", nil, func() { v.pickHelp("") }))))
	case campaign.Sleep:
		sheet = append(sheet, kit.Card("", introRow("The scene ends with a night's sleep",
			"It restores all HP and Energy.", kit.NewButton("Sleep", theme.HistoryIcon(), v.sleep))))
	default:
	}
	return sheet
}

// npcs is a card of some NPCs, or nothing. If the party is with them, it can meet them and use Leverage on them.
func (v *runView) npcs(ids []record.ID, present bool) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, id := range ids {
		npc, c := v.Doc().NPC(id), v.Doc()
		if npc == nil {
			continue
		}
		row := v.npcSummary(npc)
		if c.Cooperates(id) {
			row.Add(kit.Chip("Cooperates", kit.Accent))
		} else if present && c.HasLeverage() {
			row.Add(kit.NewButton("Use Leverage", nil, func() {
				v.Edit("", func(c *campaign.FullCampaign) { c.UseLeverage(id) })
			}))
		}
		if row.Add(v.host.ShowButton(npc.ForPlayers())); present {
			row.Add(kit.NewCheck("Met", c.Met(id), func(met bool) {
				v.Edit("", func(c *campaign.FullCampaign) { c.Meet(id, met) })
			}))
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return nil
	}
	return []fyne.CanvasObject{kit.Card("NPCs", rows...)}
}

// sceneAction is a scene's fight or chase. open is nil once it is over.
type sceneAction struct {
	card fyne.CanvasObject
	open func()
}

// actions are a scene's fight and its chase, as far as each has got. The first that is not over has the key.
func (v *runView) actions(m *campaign.Mission, s *campaign.Scene) (all []sceneAction) {
	at := campaign.Position{Mission: m.ID, Scene: s.Key}
	add := func(what, title, about string, event campaign.Event, begun *Unfinished, start func(), open func(record.ID),
		faces ...fyne.CanvasObject,
	) {
		arriving := func(then func()) func() {
			return func() {
				v.enter(at.Scene)
				then()
			}
		}
		a, label := sceneAction{open: arriving(start)}, "Start the "+what
		again := fyne.NewMenuItem("Start it afresh", a.open)
		if played := v.Doc().Played(at, event); begun != nil {
			a.open, label, about = arriving(func() { open(begun.ID) }), "Resume the "+what, begun.Detail
		} else if len(played) > 0 {
			last := played[len(played)-1]
			log := fyne.NewMenuItem("Read the log", func() { open(last.Play) })
			row := listRow(title, last.Words(v.lineNames(last)), kit.Chip("Over", kit.Accent), moreButton(log, again))
			all = append(all, sceneAction{card: kit.Card("", row)})
			return
		}
		if !slices.ContainsFunc(all, func(a sceneAction) bool { return a.open != nil }) {
			label += " (" + RunKey.String() + ")"
		}
		buttons := append(slices.Clone(faces), kit.NewButton(label, theme.MediaPlayIcon(), a.open).Primary())
		if begun != nil {
			buttons = append(buttons, moreButton(again))
		}
		a.card = kit.Callout(kit.Brass, listRow(title, about, buttons...))
		all = append(all, a)
	}
	if e, err := v.Encounters.Get(s.Encounter); err == nil {
		fights, err := v.Fights()
		v.host.Fail(err)
		visit := func(id record.ID) {
			v.host.Edited() // so that Ctrl+Z on the board is the board's
			v.host.Visit(kit.Encounters, id, "the scene: "+s.Name()+" ("+RunKey.String()+")")
		}
		add("fight", e.Title(), e.Summary(), campaign.Fought,
			firstOf(fights, func(f Unfinished) bool { return f.Encounter == e.ID }),
			func() { v.startFight(&e, visit) }, visit, v.foeFaces(&e))
	} else if s.Encounter != "" {
		row := listRow("A deleted encounter", "Restore it from the trash to run it.")
		all = append(all, sceneAction{card: kit.Card("", row)})
	}
	if plan := s.Chase; plan != nil {
		isIt := func(c Unfinished) bool { return plan.Name == "" || c.Title == plan.Name }
		add("chase", plan.Title(), plan.Outline(v.rules), campaign.Chased, firstOf(recentChases(v.editor, false), isIt),
			func() { askWhoIsAboard(v.editor, *plan) }, v.Go)
	}
	return all
}

func firstOf(list []Unfinished, match func(Unfinished) bool) *Unfinished {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return &list[i]
	}
	return nil
}

func (v *runView) startFight(e *encounter.Encounter, visit func(record.ID)) {
	if id, err := v.StartFight(e); !v.host.Fail(err) {
		visit(id)
	}
}

// play leads into the fight or chase of the scene on show.
func (v *runView) play() {
	if m, s := v.scene(); s != nil {
		for _, a := range v.actions(m, s) {
			if a.open != nil {
				a.open()
				return
			}
		}
	}
	v.host.Toast("There is no fight or chase to play here.")
}
