package compendium

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/creature/search"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/compendium/internal/card"
	"guildhall/ui/internal/kit"
)

// side is the list, with its search and filters.
type side struct {
	*Screen
	browser  *kit.Browser
	list     *kit.List
	tier     *kit.Select[int]
	class    *kit.Select[guild.Kind]
	setting  *kit.Select[string]
	settings []string
	mine     *kit.Check
	count    *kit.Text
	offering bool // whether the search's offer is in the open creature's place
	typed    int  // counts keystrokes, so that only the last one's follow-up runs
}

func newSide(s *Screen) *side {
	v := &side{Screen: s, count: kit.Line("").Sized(12).Toned(kit.Muted)}
	q := &s.model.query
	v.list = newTickList(s)
	v.tier = kit.NewSelect([]int{0, 1, 2, 3}, tierLabel, 0, func(tier int) { q.Tier = tier; v.filtered() })
	v.class = kit.NewSelect(append([]guild.Kind{""}, creature.Classes()...), func(k guild.Kind) string { return cmp.Or(k.Label(), "Any kind") }, "",
		func(k guild.Kind) { q.Class = k; v.filtered() })
	v.setting = kit.NewSelect([]string{""}, func(name string) string { return cmp.Or(wording.Capital(name), "Any setting") }, "",
		func(name string) { q.Setting = name; v.filtered() })
	v.mine = kit.NewCheck("Only mine", false, func(on bool) { q.Mine = on; v.filtered() })
	order := kit.NewSelect(orders(), orderLabel, search.Order{}, func(o search.Order) { q.Order = o; v.filtered() })
	v.browser = kit.NewBrowser("Compendium", v.list, v.searched,
		kit.Row(kit.Stretch(kit.NewButton("New", theme.ContentAddIcon(), s.askNew).Primary()), kit.NewButton("Generate", kit.DiceIcon, s.askGenerate),
			kit.MenuButton("", theme.MoreHorizontalIcon(), func() []*fyne.MenuItem { return menuOf(s.libraryActions()) })),
		container.NewGridWithColumns(2, v.tier, v.class, narrow(v.setting), narrow(order)),
		kit.Row(kit.Stretch(v.count), v.mine))
	v.browser.Search.PlaceHolder = "Search, or type Giant +6/12/12"
	v.browser.Search.OnSubmitted = v.submitted
	return v
}

// narrow keeps a drop-down with long choices from widening the list.
func narrow(o fyne.CanvasObject) fyne.CanvasObject { return container.New(narrowLayout{}, o) }

type narrowLayout struct{}

func (narrowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (narrowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(kit.Scaled(122), objects[0].MinSize().Height)
}

func tierLabel(tier int) string {
	if tier == 0 {
		return "Any tier"
	}
	return "Tier " + guild.Numeral(tier)
}

func orders() (all []search.Order) {
	for _, key := range []search.Key{search.ByName, search.ByTier, search.ByAttack, search.ByDefense, search.ByHP, search.ByDamage} {
		all = append(all, search.Order{Key: key}, search.Order{Key: key, Descending: true})
	}
	return all
}

func orderLabel(o search.Order) string {
	if o.Descending {
		return cmp.Or(string(o.Key), "Name") + " ↓"
	}
	return cmp.Or(string(o.Key), "Name") + " ↑"
}

func itemOf(e *search.Entry) kit.Item {
	terms := []string{fmt.Sprint(e.Numbers), e.Damage.String(), e.Class.Label()}
	switch e.Origin {
	case bestiary.Edited:
		terms = append(terms, "edited")
	case bestiary.Own:
		terms = append(terms, "yours")
	}
	return kit.Item{Title: e.Name, Detail: strings.Join(terms, " · "), Aside: guild.Numeral(e.Tier)}
}

// update shows the model's list, with the open creature selected.
func (v *side) update() {
	m := v.model
	// The list must know its new length before it can scroll to a row.
	v.show()
	if place := m.place(v.openID()); place != v.list.Selected() {
		v.list.Set(place)
	}
	if m.index == nil {
		return
	}
	settings := append([]string{""}, m.index.Settings()...)
	if chosen := m.query.Setting; !slices.Contains(settings, chosen) {
		settings = append(settings, chosen)
	}
	if !slices.Equal(settings, v.settings) {
		v.settings = settings
		v.setting.SetValues(settings, m.query.Setting)
	}
}

func (v *side) show() {
	m := v.model
	switch {
	case m.index == nil:
		v.count.Set("Reading…")
	case len(m.found) == m.index.Len():
		v.count.Set(wording.Count(len(m.found), "creature", "creatures"))
	case len(m.found) == 0:
		v.count.Set("Nothing matches")
	default:
		v.count.Set(fmt.Sprintf("%d of %d", len(m.found), m.index.Len()))
	}
	v.list.Refresh()
}

// restart shows the top of a new result, with nothing selected yet.
func (v *side) restart() {
	v.model.find()
	if v.list.Selected() >= 0 {
		v.list.Set(-1)
	}
	if v.list.GetScrollOffset() > 0 {
		v.list.ScrollToTop()
	}
	v.show()
}

func (v *side) filtered() {
	v.restart()
	v.follow()
}

// The card follows the search only when the typing pauses, so that a keystroke costs no more than the list.
const pause = 180 * time.Millisecond

func (v *side) searched(text string) {
	v.model.query.Text = text
	v.restart()
	v.typed++
	keystroke := v.typed
	v.host.Tasks.After(pause, func() {
		if keystroke == v.typed {
			v.follow()
		}
	})
}

// follow opens the best match, or offers to make what was typed.
func (v *side) follow() {
	m := v.model
	switch text := strings.TrimSpace(m.query.Text); {
	case m.index == nil:
	case len(m.found) == 0 || v.isShorthand():
		v.offering = true
		v.browser.SetDetail(v.offer(text))
	case text == "" && m.query.Order == (search.Order{}) && m.place(v.openID()) >= 0:
		v.Screen.update()
	default:
		v.open(m.found[0].ID)
	}
}

// isShorthand takes "Sword +1" for a name if a creature has it.
func (v *side) isShorthand() bool {
	text := strings.TrimSpace(v.model.query.Text)
	named := func(e *search.Entry) bool { return record.SameName(e.Name, text) }
	return creature.IsShorthand(text) && !slices.ContainsFunc(v.model.found, named)
}

func (v *side) offer(text string) fyne.CanvasObject {
	showAll := kit.NewButton("Show all", nil, func() { v.clearFilters(); v.filtered() })
	if text == "" {
		return kit.Empty(kit.Compendium.Icon(), "Nothing matches", "No creature passes this search and these filters.", showAll.Primary())
	}
	r := v.host.Rules()
	c, err := described(r, text)
	create := kit.NewButton("Make it", theme.ContentAddIcon(), func() { v.create(c) }).Primary()
	switch {
	case err != nil:
		return kit.Empty(kit.Compendium.Icon(), "Not a creature yet", kit.Sentence(err), showAll)
	case !creature.IsShorthand(text):
		return kit.Empty(kit.Compendium.Icon(), "Nothing matches", fmt.Sprintf("Make “%s” now, or type its numbers after the name: +6/12/12.", c.Name), create, showAll)
	}
	return container.NewCenter(kit.AtLeast(460, 0, kit.Column(card.New(v.host, r, &c), kit.Row(kit.Stretch(kit.Caption("Press Enter to add it to the compendium.")), create))))
}

func (v *side) submitted(text string) {
	v.typed++
	if v.isShorthand() {
		if c, err := creature.Parse(v.host.Rules(), text); err == nil {
			v.create(c)
			return
		}
	}
	if v.list.Selected() < 0 {
		v.follow()
	}
	if len(v.model.found) > 0 {
		v.host.Focus(v.list)
	}
}

func (v *side) clearFilters() {
	v.typed++
	v.model.query = search.Query{Order: v.model.query.Order}
	v.browser.Search.Set("")
	v.tier.Set(0)
	v.class.Set("")
	v.setting.Set("")
	v.mine.Set(false)
	v.model.find()
}
