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
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// listPane is the list, with its search and filters.
type listPane struct {
	*Screen
	browser  *kit.Browser
	list     *kit.List
	filters  *form.View
	count    *kit.Text
	offering bool // whether an offer to make what was typed hides the open creature
	typed    int  // counts keystrokes, so that only the last one's follow-up runs
}

func newListPane(s *Screen) *listPane {
	v := &listPane{Screen: s, list: newTickList(s)}
	v.count = kit.Line("").Sized(12).Toned(kit.Muted)
	buttons := kit.Row(kit.Stretch(kit.NewButton("New", theme.ContentAddIcon(), s.askNew).Primary()),
		kit.NewButton("Generate", kit.DiceIcon, s.askGenerate),
		menuButton("", theme.MoreHorizontalIcon(), s.libraryActions))
	query := func() *search.Query { return &s.listing.query }
	f := form.For(s.host, query, func(_ string, change func(*search.Query)) { change(query()); v.filtered() })
	v.filters = f.View
	tier := form.Choice(f, []int{0, 1, 2, 3}, tierLabel, func(q *search.Query) *int { return &q.Tier })
	class := form.Choice(f, append([]guild.Kind{""}, creature.Classes()...), classLabel,
		func(q *search.Query) *guild.Kind { return &q.Class })
	order := form.Choice(f, orders(), orderLabel, func(q *search.Query) *search.Order { return &q.Order })
	mine := f.Tick("Only mine", func(q *search.Query) *bool { return &q.Mine })
	v.browser = kit.NewBrowser("Compendium", v.list, v.searched, buttons,
		container.NewGridWithColumns(2, tier, class, narrow(v.settingFilter(f)), narrow(order)),
		kit.Row(kit.Stretch(v.count), mine))
	v.browser.Search.PlaceHolder = "Search, or type Giant +6/12/12"
	v.browser.Search.OnSubmitted = v.submitted
	return v
}

// settingFilter offers the settings that are in use, which change as creatures are edited.
func (v *listPane) settingFilter(f form.Fields[search.Query]) fyne.CanvasObject {
	label := func(name string) string { return cmp.Or(wording.Capital(name), "Any setting") }
	offered := []string{""}
	filter := kit.NewSelect(offered, label, "", func(name string) {
		f.Edit(func(q *search.Query) { q.Setting = name })
	})
	f.Watch(func() {
		settings, chosen := []string{""}, f.Value().Setting
		if index := v.listing.index; index != nil {
			settings = append(settings, index.Settings()...)
		}
		if !slices.Contains(settings, chosen) {
			settings = append(settings, chosen)
		}
		if !slices.Equal(settings, offered) || chosen != filter.Value() {
			offered = settings
			filter.SetValues(settings, chosen)
		}
	})
	return filter
}

// narrow keeps a drop-down with long choices from widening the list.
func narrow(o fyne.CanvasObject) fyne.CanvasObject { return kit.AtLeast(122, 0, kit.Squeezed(o)) }

func classLabel(k guild.Kind) string { return cmp.Or(k.Label(), "Any kind") }

func tierLabel(tier int) string {
	if tier == 0 {
		return "Any tier"
	}
	return "Tier " + guild.Numeral(tier)
}

func orders() (all []search.Order) {
	keys := []search.Key{search.ByName, search.ByTier, search.ByAttack, search.ByDefense, search.ByHP, search.ByDamage}
	for _, key := range keys {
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
	origin := map[bestiary.Origin]string{bestiary.Edited: "edited · ", bestiary.Own: "yours · "}[e.Origin]
	detail := fmt.Sprintf("%v · %v · %s", e.Numbers, e.Damage, e.Class.Label())
	return kit.Item{Title: e.Name, Detail: detail, Aside: origin + guild.Numeral(e.Tier),
		Face: e.Face, Picture: e.Picture}
}

// update shows what was found, with the open creature selected.
func (v *listPane) update() {
	m := v.listing
	// The list must know its new length before it can scroll to a row.
	v.show()
	if place := m.place(v.openID()); place != v.list.Selected() {
		v.list.Set(place)
	}
	v.filters.Update()
}

func (v *listPane) show() {
	m := v.listing
	switch {
	case m.index == nil:
		v.count.Set("Reading…")
	case len(m.found) == m.index.Len():
		v.count.Set(countCreatures(len(m.found)))
	case len(m.found) == 0:
		v.count.Set("Nothing matches")
	default:
		v.count.Set(fmt.Sprintf("%d of %d", len(m.found), m.index.Len()))
	}
	v.list.Refresh()
}

// restart shows the top of a new result, with nothing selected yet.
func (v *listPane) restart() {
	v.listing.find()
	if v.list.Selected() >= 0 {
		v.list.Set(-1)
	}
	if v.list.GetScrollOffset() > 0 {
		v.list.ScrollToTop()
	}
	v.show()
}

func (v *listPane) filtered() {
	v.restart()
	v.showBestMatch()
}

// The card follows the search only when the typing pauses, so that a keystroke costs no more than the list.
const pause = 180 * time.Millisecond

func (v *listPane) searched(text string) {
	v.listing.query.Text = text
	v.restart()
	v.typed++
	keystroke := v.typed
	v.host.Tasks.After(pause, func() {
		if keystroke == v.typed {
			v.showBestMatch()
		}
	})
}

// showBestMatch opens the best match, or offers to make what was typed.
func (v *listPane) showBestMatch() {
	m := v.listing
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
func (v *listPane) isShorthand() bool {
	text := strings.TrimSpace(v.listing.query.Text)
	named := func(e *search.Entry) bool { return record.SameName(e.Name, text) }
	return creature.IsShorthand(text) && !slices.ContainsFunc(v.listing.found, named)
}

// offer proposes to make a creature of the text, for a search that finds none.
func (v *listPane) offer(text string) fyne.CanvasObject {
	showAll := kit.NewButton("Show all", nil, func() { v.clearFilters(); v.filtered() })
	if text == "" {
		return notice("Nothing matches", "No creature passes this search and these filters.", showAll.Primary())
	}
	r := v.host.Rules()
	all, err := creature.ParseTyped(r, text)
	create := kit.NewButton("Make it", theme.ContentAddIcon(), func() { v.create(all...) }).Primary()
	switch {
	case err != nil:
		return notice("Not a creature yet", kit.Sentence(err), showAll)
	case !creature.IsShorthand(text):
		advice := fmt.Sprintf("Make “%s” now, or type its numbers after the name: +6/12/12.", all[0].Name)
		return notice("Nothing matches", advice, create, showAll)
	}
	footer := kit.Row(kit.Stretch(kit.Caption("Press Enter to add it to the compendium.")), create)
	return container.NewCenter(kit.AtLeast(460, 0, kit.Column(Card(v.host, r, &all[0]), footer)))
}

func (v *listPane) submitted(text string) {
	v.typed++
	if v.isShorthand() {
		if c, err := creature.Parse(v.host.Rules(), text); err == nil {
			v.create(c)
			return
		}
	}
	if v.list.Selected() < 0 {
		v.showBestMatch()
	}
	if len(v.listing.found) > 0 {
		v.host.Focus(v.list)
	}
}

func (v *listPane) clearFilters() {
	v.typed++
	v.listing.query = search.Query{Order: v.listing.query.Order}
	v.browser.Search.Set("")
	v.filters.Update()
	v.listing.find()
}
