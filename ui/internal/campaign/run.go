package campaign

import (
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// The keys that work on every screen.
var (
	NoteKey = kit.Bare(fyne.KeyF4)
	RunKey  = kit.Bare(fyne.KeyF9)
)

// Tonight can be given to kit.App.Go, to show the mission as it is being played.
const Tonight record.ID = "tonight"

// briefingKey stands for the mission's briefing among its scenes.
const briefingKey campaign.Key = -1

// runView is the mission in play: the party along the top, the scenes and the journal's latest lines at the left, one
// scene in the middle, and the clues at the right. It takes the place of the campaign's pages.
type runView struct {
	*editor
	// payout closes the game night.
	payout func()
	// looking is the scene that the GM is reading while the party is in another, or 0.
	looking campaign.Key
	// shown is what the sheet last held, so that it starts at the top of anything else.
	shown campaign.Position

	view, head               *fyne.Container
	outline, sheet, clueList scroller
}

func today() string { return time.Now().Format(time.DateOnly) }

// Run starts tonight's play or goes back to it. From there, it leads into the scene's fight or chase.
func (s *Screen) Run(showing bool) {
	if showing && s.running && s.chase == nil {
		s.run.play()
		return
	}
	s.editor.load()
	s.editor.Edit("", func(c *campaign.FullCampaign) { c.StartNight(today()) })
	s.run.looking = 0
	s.editor.host.Go(kit.Campaign, Tonight)
}

func (s *Screen) runButton() *kit.Button {
	label := map[bool]string{true: "Back to the night", false: "Start the night"}[s.editor.Doc().Started()]
	return kit.NewButton(label+" ("+RunKey.String()+")", theme.MediaPlayIcon(), func() { s.Run(false) })
}

// scene is the mission in play and the scene on show. Either may be nil.
func (v *runView) scene() (*campaign.Mission, *campaign.Scene) {
	m, s := v.Doc().Current()
	if m != nil && (v.looking == briefingKey || m.Scene(v.looking) != nil) {
		return m, m.Scene(v.looking)
	}
	return m, s
}

// arrived reports whether the party is in the scene on show.
func (v *runView) arrived() bool {
	m, s := v.scene()
	return s != nil && v.Doc().At == campaign.Position{Mission: m.ID, Scene: s.Key}
}

func (v *runView) look(key campaign.Key) {
	if _, s := v.Doc().Current(); s != nil && s.Key == key {
		key = 0
	}
	v.looking = key
	v.redraw()
}

// lookPast shows the scene after the one on show, or before it, and leaves the party where it is.
func (v *runView) lookPast(step int) {
	m, s := v.scene()
	if m == nil {
		return
	}
	at := step - 1
	if s != nil {
		at = m.SceneIndex(s.Key) + step
	}
	if at < 0 {
		v.look(briefingKey)
	} else if at < len(m.Scenes) {
		v.look(m.Scenes[at].Key)
	}
}

func (v *runView) enter(key campaign.Key) {
	news := ""
	if m := v.Doc().Next(); v.Doc().At != (campaign.Position{Mission: m.ID, Scene: key}) {
		news = "On to " + m.Scene(key).Name() + "."
	}
	v.looking = 0
	v.Edit(news, func(c *campaign.FullCampaign) { c.Enter(c.Next(), key) })
	v.redraw()
}

// next is the step that takes the night forward, and what to call it.
func (v *runView) next() (label string, step func()) {
	m, s := v.scene()
	switch _, current := v.Doc().Current(); {
	case s == nil && current != nil:
		return "To the scene", func() { v.enter(current.Key) }
	case s != nil && !v.arrived():
		return "Play this scene", func() { v.enter(s.Key) }
	case s != nil && m.SceneIndex(s.Key)+1 < len(m.Scenes):
		return "Next scene", func() { v.enter(m.Scenes[m.SceneIndex(s.Key)+1].Key) }
	}
	return "Close the night…", v.payout
}

func (v *runView) advance() {
	_, step := v.next()
	step()
}

// draw brings the whole view up to date.
func (v *runView) draw() fyne.CanvasObject {
	if v.view == nil {
		v.head, v.outline.margin, v.sheet.margin, v.clueList.margin = kit.Spaced(6), 6, 14, 10
		columns := kit.Shares([]float32{0.21, 0.56, 0.23},
			kit.Border(nil, nil, nil, widget.NewSeparator(), v.outline.fill()),
			v.sheet.fill(), kit.Border(nil, nil, widget.NewSeparator(), nil, v.clueList.fill()))
		v.view = kit.Border(kit.Spaced(0, kit.InsetXY(kit.Gap, 6, v.head), widget.NewSeparator()),
			nil, nil, nil, columns)
	}
	v.newPage()
	m, s := v.scene()
	kit.Replace(v.head, append([]fyne.CanvasObject{v.topBar(m)}, v.party()...)...)
	v.view.Layout.Layout(v.view.Objects, v.view.Size()) // since the boons change the height of the head
	v.outline.fill(append(v.scenes(m, s), v.latestLines()...)...)
	v.clueList.fill(v.clues(m)...)
	var shown campaign.Position
	switch {
	case m == nil:
		v.sheet.fill(v.noMission())
	case s == nil:
		shown.Mission = m.ID
		v.sheet.fill(v.briefing(m)...)
	default:
		shown = campaign.Position{Mission: m.ID, Scene: s.Key}
		v.sheet.fill(v.sceneSheet(m, s)...)
	}
	if shown != v.shown {
		v.shown = shown
		v.sheet.rewind()
	}
	return v.view
}

func (v *runView) topBar(m *campaign.Mission) fyne.CanvasObject {
	c, title := v.Doc(), v.Doc().Title()
	if m != nil {
		title = m.Title()
	}
	when := campaign.Recap{Night: c.Tonight(), Date: c.Date}.When()
	if t := c.Here(); t != nil {
		when += "  ·  " + t.Title()
	}
	label, step := v.next()
	more := moreButton(fyne.NewMenuItem("Previously… (P)", v.previously),
		fyne.NewMenuItem("Search for treasure…", v.searchAnywhere),
		fyne.NewMenuItem("Change this scene", v.editScene),
		fyne.NewMenuItem("Open the journal (J)", func() { v.Go(campaign.JournalPage) }),
		fyne.NewMenuItem("Close the game night…", v.payout))
	return kit.Row(kit.NewButton("Campaign", theme.NavigateBackIcon(), func() { v.Go(overviewTab) }).Quiet(),
		kit.Stretch(kit.Spaced(0, kit.Title(title).Sized(21), kit.Line(when).Sized(12).Toned(kit.Muted))),
		kit.NewButton("Note (F4)", theme.DocumentCreateIcon(), func() { v.note(c.Tonight()) }),
		kit.NewButton("Check (C)", kit.DiceIcon, func() { v.anyCheck("") }),
		kit.NewButton("Talent or patch (T)", nil, func() { v.pickHelp("") }),
		kit.NewButton("Spend (S)", nil, v.pickPurchase), more,
		kit.AtLeast(170, 0, kit.NewButton(label+" (N)", nil, step).Primary()))
}

// editScene goes to where the scene on show is written.
func (v *runView) editScene() {
	switch m, s := v.scene(); {
	case s != nil:
		v.Go(campaign.ScenePath(m.ID, s.Key))
	case m != nil:
		v.Go(m.ID)
	default:
		v.Go(missionsTab)
	}
}

func (v *runView) scenes(m *campaign.Mission, shown *campaign.Scene) []fyne.CanvasObject {
	if m == nil {
		return nil
	}
	rows := kit.Spaced(0)
	row := func(tapped func(), mark fyne.CanvasObject, title *kit.Text, picked bool) {
		c := kit.NewChoice(kit.FlatLook, kit.InsetXY(6, 4, kit.Row(kit.AtLeast(20, 0, container.NewCenter(mark)),
			kit.Stretch(title))), tapped)
		c.SetPicked(picked)
		rows.Add(c)
	}
	if len(v.Doc().Nights) > 0 {
		row(v.previously, kit.NewIcon(theme.HistoryIcon(), kit.Brass), kit.Line("Previously… (P)"), false)
	}
	row(func() { v.look(briefingKey) }, kit.NewIcon(theme.DocumentIcon(), kit.Brass),
		kit.Line("Briefing"), shown == nil)
	for i, s := range m.Scenes {
		at, title := campaign.Position{Mission: m.ID, Scene: s.Key}, kit.Line(s.Name())
		mark := fyne.CanvasObject(kit.Word(strconv.Itoa(i + 1)).Bold().Toned(kit.Brass))
		if v.Doc().At == at {
			mark, title = kit.NewIcon(theme.MediaPlayIcon(), kit.Accent), title.Bold()
		} else if v.Doc().Visited(at) {
			mark, title = kit.NewIcon(theme.ConfirmIcon(), kit.Muted), title.Toned(kit.Muted)
		}
		row(func() { v.look(s.Key) }, mark, title, shown != nil && shown.Key == s.Key)
	}
	return []fyne.CanvasObject{rows, widget.NewSeparator()}
}

// latestLines lets the GM see that the journal is keeping up.
func (v *runView) latestLines() []fyne.CanvasObject {
	const most = 8
	lines, rows := v.Doc().Lines(v.Doc().Tonight()), kit.Spaced(0)
	for i := len(lines) - 1; i >= max(len(lines)-most, 0); i-- {
		words := kit.Caption(excerpt(lines[i].Words(v.lineNames(lines[i])), 110)).Toned(kit.Ink)
		if lines[i].Private {
			words = kit.Caption("GM: " + words.Text).Italic()
		}
		rows.Add(kit.NewChoice(kit.FlatLook, kit.InsetXY(6, 3, words), func() { v.editLine(lines[i]) }))
	}
	all := kit.Link(wording.Count(len(lines), "line", "lines")+" (J)", func() { v.Go(campaign.JournalPage) })
	return []fyne.CanvasObject{kit.InsetXY(6, 0, kit.Row(kit.Stretch(kit.Label("Journal, latest first")), all)), rows}
}

// clues keeps each in its place when it is ticked, so that the next is where the GM saw it.
func (v *runView) clues(m *campaign.Mission) []fyne.CanvasObject {
	if m == nil || len(m.Clues) == 0 {
		return []fyne.CanvasObject{kit.Heading("Clues"), kit.Caption("There are none to find.")}
	}
	tally := fmt.Sprintf("%d of %d found", len(m.Clues)-len(v.Doc().Unfound(m)), len(m.Clues))
	rows := []fyne.CanvasObject{kit.Row(kit.Stretch(kit.Heading("Clues")), kit.Word(tally).Sized(12).Toned(kit.Muted))}
	for _, clue := range m.Clues {
		tick := v.clueTick(m, clue)
		style := kit.ProseStyle{Points: 13, Follow: v.peek, Tapped: func() { tick.SetChecked(!tick.Checked) }}
		rows = append(rows, kit.Row(tick, kit.Stretch(v.host.Prose(v.links().Parse(clue.Text), style))))
	}
	return rows
}

func (v *runView) noMission() fyne.CanvasObject {
	return kit.Card("", kit.Title("No mission is prepared").Sized(22),
		kit.Body("The journal is kept all the same. Roll checks, spend Credits and take notes from here, "+
			"and run any fight from Encounters.").Toned(kit.Muted),
		kit.Row(kit.NewButton("Go to Missions", nil, v.editScene)))
}

// runActions are the keys of the night. running gives the view if it is on show, or nil.
func runActions(running func() *runView) (actions kit.Actions) {
	add := func(title string, key rune, run func(*runView)) {
		actions = append(actions, kit.Action{Group: "Tonight", Title: "Tonight: " + title, Key: kit.Letter(key),
			Enabled: func() bool { return running() != nil }, Run: func() { run(running()) }})
	}
	add("go on to the next scene", 'n', (*runView).advance)
	add("roll a check…", 'c', func(v *runView) { v.anyCheck("") })
	add("use a Talent or a patch…", 't', func(v *runView) { v.pickHelp("") })
	add("spend Credits, or call on a contact…", 's', (*runView).pickPurchase)
	add("previously…", 'p', (*runView).previously)
	add("open the journal", 'j', func(v *runView) { v.Go(campaign.JournalPage) })
	return actions
}
