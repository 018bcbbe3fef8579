package campaign

import (
	"errors"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Deps is what the screen needs of the library and the rest of the app.
type Deps struct {
	Dossiers record.Shelf[campaign.Dossier]
	Active   func() (campaign.Dossier, error)
	Activate func(record.ID) error
	Entries  func(record.Kind) ([]record.Entry, error)
	NewID    func() record.ID

	Campaigns  record.Shelf[campaign.Campaign]
	Missions   record.Shelf[campaign.Mission]
	Heroes     record.Shelf[hero.Hero]
	Creatures  *search.Shelf
	Encounters record.Shelf[encounter.Encounter]
	Chases     record.Shelf[campaign.ChaseRecord]
	ChaseSteps record.Journal[chase.Command, chase.Event, chase.State]

	// Fights lists the fights to resume, the latest first.
	Fights func() ([]Unfinished, error)
	// Fought names the fights that are over. A fight has the name of its encounter.
	Fought func() ([]string, error)
	// Sample fills the active campaign with a party, an encounter and a mission.
	Sample func() error
	// ForecastMission gives the odds of a whole mission, for the top of its page. It may be nil.
	ForecastMission func(m *campaign.Mission, title func() string) fyne.CanvasObject

	// Export saves the active campaign as a file, and ExportLog a chase's log as text.
	Export    func()
	ExportLog func(title, text string)

	PrintPacket func(mission record.ID)
	PrintGarage func()
	PrintTrack  func()
}

// Unfinished is a fight or chase that can be resumed.
type Unfinished struct {
	ID            record.ID
	Title, Detail string
}

// tabID names a tab. It can be given to kit.App.Go in place of a document's ID.
type tabID = record.ID

// The pages.
const (
	overviewTab   tabID = "overview"
	missionsTab   tabID = "missions"
	timelinesTab  tabID = "timelines"
	creditsTab    tabID = "credits"
	identitiesTab tabID = "identities"
	treasureTab   tabID = "treasure"
	proxiesTab    tabID = "proxies"
	vehiclesTab   tabID = "vehicles"
	chasesTab     tabID = "chases"
	nightsTab     tabID = "nights"
)

// editor is the active campaign, open for editing.
type editor struct {
	Deps
	Host  *kit.Host
	Rules *guild.Ruleset
	// Go shows a page, a mission or a chase.
	Go func(record.ID)

	doc      *kit.Editor[campaign.Dossier, *campaign.Dossier]
	redraw   func()
	typing   bool
	watchers []func()
	members  map[record.ID]*partyMember
	names    map[record.ID]string
	// extraShown is how many Heroes the GM has asked to see beyond the first.
	extraShown int
}

// newEditor makes a desk. redraw is called when the page on show must be built afresh.
func newEditor(host *kit.Host, deps Deps, redraw func()) *editor {
	d := &editor{Deps: deps, Host: host, redraw: redraw}
	d.doc = kit.NewEditor(host, deps.Dossiers, d.changed)
	return d
}

// Load reads the active campaign. If that fails, an empty one stands in until it can be read.
func (d *editor) Load() {
	dossier, err := d.Active()
	if !d.Host.Fail(err) || d.Doc() == nil {
		d.doc.Open(dossier)
	}
	d.Rules, d.members, d.names = d.Host.Rules(), nil, nil
}

// Reload is Load and a redraw, for after a change that did not go through the desk.
func (d *editor) Reload() {
	d.Load()
	d.redraw()
}

// Doc is the campaign. Change it only through the desk, and do not keep the pointer.
func (d *editor) Doc() *campaign.Dossier { return d.doc.Doc() }

func (d *editor) changed() {
	if !d.typing {
		d.members = nil
		d.redraw()
		return
	}
	for _, update := range d.watchers {
		update()
	}
}

// Watch runs update now, and after each change made by Type until the page is next built.
func (d *editor) Watch(update func()) {
	d.watchers = append(d.watchers, update)
	update()
}

// Unwatch forgets the watchers of a page that is about to be replaced.
func (d *editor) Unwatch() { d.watchers = nil }

// Type saves a change made in a field. The page is not rebuilt, which would take the cursor from the field.
func (d *editor) Type(field string, change func(*campaign.Dossier)) {
	d.typing = true
	defer func() { d.typing = false }()
	d.doc.Edit(field, change)
}

// Edit saves a change and rebuilds the page. Any news is shown with an Undo button.
func (d *editor) Edit(news string, change func(*campaign.Dossier)) {
	_ = d.Try(func(c *campaign.Dossier) (string, error) {
		change(c)
		return news, nil
	})
}

// Try is Edit for a change that may be refused.
func (d *editor) Try(change func(*campaign.Dossier) (news string, err error)) error {
	var news string
	err := d.doc.Try("", func(c *campaign.Dossier) (err error) {
		news, err = change(c)
		return err
	})
	if err == nil && news != "" && !d.Host.HasUnsaved() {
		made := d.Doc().Header
		d.Host.ToastUndo(news, func() {
			// The button must not undo something else, in this campaign or another.
			if d.Doc().Header == made {
				d.Undo()
			}
		})
	}
	return err
}

// Undo takes back the last change.
func (d *editor) Undo() { d.doc.Undo() }

// Redo makes the last undone change again.
func (d *editor) Redo() { d.doc.Redo() }

// ruledChange is a change that the rules may object to, and the GM allow.
type ruledChange func(c *campaign.Dossier, allow bool) (news string, err error)

func (d *editor) apply(deal ruledChange, allow bool) error {
	return d.Try(func(c *campaign.Dossier) (string, error) { return deal(c, allow) })
}

func objected(err error) bool { return errors.As(err, new(campaign.Objection)) }

// Attempt makes a deal at once, and asks the GM only if the rules object.
func (d *editor) Attempt(title string, deal ruledChange) {
	err := d.apply(deal, false)
	if !objected(err) {
		d.Host.Fail(err)
		return
	}
	d.Host.Open(&kit.Dialog{Title: title, Confirm: "Allow it anyway", OnConfirm: func() error { return d.apply(deal, true) },
		Content: kit.Column(kit.Callout(kit.Warn, kit.Body(err.Error())), kit.Caption("You are the GM. What you allow is recorded, and can be undone."))})
}

// Propose opens a form whose main button makes a deal. An objection is shown in the form, with a button to allow it.
func (d *editor) Propose(form *kit.Dialog, deal ruledChange) {
	allowing := false
	allow := kit.NewButton("Allow it anyway", nil, func() {
		allowing = true
		form.Submit()
		allowing = false
	})
	allow.Hidden = true
	form.Extra = append(form.Extra, allow)
	form.OnConfirm = func() error {
		err := d.apply(deal, allowing)
		kit.ShowIf(allow, objected(err))
		return err
	}
	d.Host.Open(form)
}

// OpenForm opens a form whose main button makes a change that nothing can refuse.
func (d *editor) OpenForm(form *kit.Dialog, change func(*campaign.Dossier)) {
	form.OnConfirm = func() error {
		d.Edit("", change)
		return nil
	}
	d.Host.Open(form)
}
