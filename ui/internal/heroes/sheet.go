package heroes

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// sheetPage is one tab of the sheet.
type sheetPage int

// The pages, from left to right.
const (
	playPage sheetPage = iota
	talentsPage
	gearPage
	storyPage
	advancePage
	rulesPage
)

// sheetTools are the screen's actions that the sheet has buttons for.
type sheetTools struct {
	Award, Print func()
	More         func() []*fyne.MenuItem
}

// sheetView shows the open Hero.
type sheetView struct {
	*heroEditor
	Content fyne.CanvasObject

	head, page *form.View
	tabs       *kit.Tabs
	// editing turns the scores from things to roll into things to type over.
	editing bool
	bought  func(record.ID) []string
}

// newSheetView builds the sheet of a finished Hero. It goes on to show whichever Hero is open.
func newSheetView(e *heroEditor, tools sheetTools) *sheetView {
	s := &sheetView{heroEditor: e, head: &form.View{}}
	s.tabs = kit.NewTabs(s.tab("Sheet", s.play), s.tab("Talents", s.talents), s.tab("Gear", s.gear),
		s.tab("Story", s.story), s.tab("Advance", s.advance), s.tab("Rules", s.rules))
	s.Content = kit.Border(kit.InsetXY(kit.Margin, kit.Gap, s.header(s.head, tools)), nil, nil, nil, s.tabs)
	return s
}

// tab builds a page when it is first shown, and keeps it.
func (s *sheetView) tab(title string, build func(*form.View) fyne.CanvasObject) kit.Tab {
	var content fyne.CanvasObject
	v := &form.View{}
	return kit.Tab{Title: title, Show: func() fyne.CanvasObject {
		if s.page = v; content == nil {
			content = build(v)
		} else {
			v.Update()
		}
		return content
	}}
}

// Update brings the header and the showing page up to date.
func (s *sheetView) Update() {
	s.head.Update()
	s.page.Update()
}

// Turn shows a page.
func (s *sheetView) Turn(p sheetPage) { s.tabs.Select(int(p)) }

func (s *sheetView) header(v *form.View, tools sheetTools) fyne.CanvasObject {
	portrait := kit.NewPortrait(s.Host, 62, "", "")
	v.Watch(func() { portrait.SetFace(s.Hero().Face()).Set(s.Hero().Name, s.Hero().Portrait) })
	name := kit.NewChoice(kit.FlatLook,
		kit.InsetXY(kit.Tight, 0, v.Text(kit.Title(""), func() string { return s.Hero().Title() })), s.Rename)
	summary := v.Text(kit.Line("").Toned(kit.Muted), func() string {
		h := s.Hero()
		text := h.Summary(s.Rules)
		if h.Player != "" {
			text += ", played by " + h.Player
		}
		return strings.TrimSuffix(text+" · "+h.Concept, " · ")
	})
	levelUp := v.When(func() bool { return s.Hero().Due(s.Rules) }, func(*form.View) fyne.CanvasObject {
		return kit.NewButton("Level up", theme.MoveUpIcon(), s.LevelUp).Primary()
	})
	return kit.Row(kit.NewChoice(kit.FlatLook, kit.Inset(2, portrait), s.PickPortrait),
		kit.Stretch(name, kit.InsetXY(kit.Tight, 0, summary)), levelUp,
		kit.NewButton("Award XP", theme.ContentAddIcon(), tools.Award),
		kit.NewButton("Print", theme.DocumentPrintIcon(), tools.Print),
		kit.MenuButton("More", theme.MoreVerticalIcon(), tools.More))
}

// Rename asks for a new name.
func (s *sheetView) Rename() {
	s.Host.Ask("Rename the Hero", "", s.Hero().Name, "Rename", func(name string) error {
		if strings.TrimSpace(name) == "" {
			return errors.New("a Hero needs a name")
		}
		s.Change("", hero.NamePart, func(h *hero.Hero) { h.Name = strings.TrimSpace(name) })
		return nil
	})
}

// PickPortrait asks for a picture.
func (s *sheetView) PickPortrait() {
	s.Host.PickPicture("Choose a portrait",
		func(id record.PictureID) { s.Edit(func(h *hero.Hero) { h.Portrait = id }) })
}

func (s *sheetView) talents(v *form.View) fyne.CanvasObject { return kit.Scrolling(s.Talents(v, 3)) }

func (s *sheetView) gear(v *form.View) fyne.CanvasObject {
	chips := kit.Flow()
	card := kit.Card("From the campaign", chips)
	v.Watch(func() {
		var all []fyne.CanvasObject
		if s.bought != nil {
			for _, thing := range s.bought(s.Hero().ID) {
				all = append(all, kit.Chip(thing, kit.Brass))
			}
		}
		kit.Replace(chips, all...)
		kit.ShowIf(card, all != nil)
	})
	return kit.Scrolling(card, s.Weapons(v, true), s.Items(v), s.Traits(v))
}

func (s *sheetView) story(v *form.View) fyne.CanvasObject {
	notes := kit.Card("Notes",
		s.Field(v, "Anything else worth remembering", 8, "", func(h *hero.Hero) *string { return &h.Notes }))
	mentions := form.Section(v, kit.Column(), func() string { return fmt.Sprint(s.Host.Mentions(s.Hero().ID)) },
		func(*form.View) []fyne.CanvasObject { return []fyne.CanvasObject{s.Host.MentionedIn(s.Hero().ID)} })
	return kit.Scrolling(kit.Grid(2, 420, kit.Column(s.Identity(v), s.Reputation(v)), s.Contacts(v)), s.Story(v), notes,
		mentions)
}

func (s *sheetView) advance(v *form.View) fyne.CanvasObject {
	xp := v.Stepper(0, hero.MaxXP, func() int { return s.Hero().XP },
		func(n int) { s.Editor.Edit("xp", func(h *hero.Hero) { h.XP = n }) })
	progress := kit.NewBar("", kit.Brass)
	v.Watch(func() {
		each := float64(max(s.Rules.Heroes.XPPerLevel, 1))
		text := fmt.Sprintf("Level %d, tier %s", s.Sheet.Level, guild.Numeral(s.Sheet.Tier))
		if s.Sheet.NextLevel > 0 {
			text += fmt.Sprintf(": %d XP to level %d", s.Sheet.NextLevel, s.Sheet.Level+1)
		}
		progress.SetShare(1-float64(s.Sheet.NextLevel)/each, text, kit.Brass)
	})
	shifted := v.When(func() bool { return s.Hero().LevelShift != 0 }, func(*form.View) fyne.CanvasObject {
		return kit.NewButton("Let XP set the level", nil, func() { s.Edit(func(h *hero.Hero) { h.LevelShift = 0 }) })
	})
	total := kit.Card("",
		kit.Row(kit.Ruled(kit.Label("Total XP"), topic.Levels), xp, kit.Stretch(kit.AtLeast(0, 26, progress)), shifted))
	return kit.Scrolling(kit.Beside(kit.Column(total, s.Choices(v), s.Offers(v)), 540, s.Ledger(v), 320))
}
