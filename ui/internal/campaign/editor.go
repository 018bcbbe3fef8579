package campaign

import (
	"errors"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	drafts "guildhall/core/guild/generate/draft"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/prep"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Deps is what the screen needs of the library and the rest of the app.
type Deps struct {
	Dossiers record.Shelf[campaign.FullCampaign]
	Active   func() (campaign.FullCampaign, error)
	Activate func(record.ID) error
	Entries  func(record.Kind) ([]record.Entry, error)
	NewID    func() record.ID
	// Mentionable lists the Heroes and creatures, for links.
	Mentionable func() ([]record.Entry, error)

	Campaigns  record.Shelf[campaign.Campaign]
	Missions   record.Shelf[campaign.Mission]
	Heroes     record.Shelf[hero.Hero]
	Creatures  *search.Shelf
	Encounters record.Shelf[encounter.Encounter]
	Chases     record.Shelf[campaign.ChaseRecord]
	ChaseSteps record.Journal[chase.Command, chase.Event, chase.State]

	// Fights lists the fights to resume, the latest first.
	Fights func() ([]Unfinished, error)
	// Progress says which of a mission's fights are still ahead.
	Progress func(*campaign.Mission) (campaign.Progress, error)
	// PutWithFights saves the campaign, and takes some encounters from one state to another with it.
	PutWithFights func(c *campaign.FullCampaign, from, to []encounter.Encounter) error
	// Draft offers a drafted mission, and calls keep if the GM wants it.
	Draft func(keep func(*drafts.Night))
	// Sample fills the active campaign with a party and a whole night.
	Sample func() error
	// ForecastMission gives the odds of a whole mission, for the top of its page, and ForecastArrival those of one
	// scene's fight as the party will arrive at it. They may be nil.
	ForecastMission func(m *campaign.Mission, title func() string,
		save func(news, intended string, from, to []encounter.Encounter), open func(prep.Note)) fyne.CanvasObject
	ForecastArrival func(m *campaign.Mission, scene campaign.Key) fyne.CanvasObject

	// StartFight saves a new fight of the party against an encounter.
	StartFight func(*encounter.Encounter) (record.ID, error)

	// Export saves the active campaign as a file, and ExportLog a chase's log as text.
	Export    func()
	ExportLog func(title, text string)

	PrintPacket func(mission record.ID)
	PrintGarage func()
	PrintTrack  func()
	PrintRecap  func(campaign.Recap)
}

// Unfinished is a fight or chase that can be resumed.
type Unfinished struct {
	ID            record.ID
	Title, Detail string
	// Encounter is what a fight was begun from.
	Encounter record.ID
}

// tabID names a tab. It can be given to kit.App.Go in place of a document's ID.
type tabID = record.ID

// The pages.
const (
	overviewTab   tabID = "overview"
	missionsTab   tabID = "missions"
	npcsTab       tabID = "npcs"
	placesTab     tabID = "places"
	timelinesTab        = campaign.TimelinesPage
	creditsTab          = campaign.CreditsPage
	identitiesTab       = campaign.IdentitiesPage
	treasureTab         = campaign.TreasurePage
	proxiesTab          = campaign.ProxiesPage
	vehiclesTab         = campaign.VehiclesPage
	chasesTab     tabID = "chases"
)

// editor is the active campaign, open for editing.
type editor struct {
	Deps
	host  *kit.Host
	rules *guild.Ruleset
	// Go shows a page, a mission or a chase.
	Go func(record.ID)
	// leaveChase goes back to the night if that is being run, and otherwise to a page.
	leaveChase func(tabID)
	// fields binds the inputs of the page on show. Typing in one does not rebuild the page, which would take the
	// cursor from it.
	fields form.Fields[campaign.FullCampaign]

	doc         *kit.Editor[campaign.FullCampaign, *campaign.FullCampaign]
	redraw      func()
	typing      bool
	members     map[record.ID]*partyMember
	names       map[record.ID]string
	mentionable *prose.Names
	// extraShown is how many Heroes the GM has asked to see beyond the first.
	extraShown int
}

// newEditor makes an editor. redraw is called when the page on show must be built afresh.
func newEditor(host *kit.Host, deps Deps, redraw func()) *editor {
	d := &editor{Deps: deps, host: host, redraw: redraw}
	d.doc = kit.NewEditor(host, deps.Dossiers, d.changed)
	return d
}

// load reads the active campaign. If that fails, an empty one stands in until it can be read.
func (d *editor) load() {
	dossier, err := d.Active()
	if !d.host.Fail(err) || d.Doc() == nil {
		d.doc.Open(dossier)
	}
	d.rules, d.members, d.names = d.host.Rules(), nil, nil
}

// reload is Load and a redraw, for after a change that did not go through the editor.
func (d *editor) reload() {
	d.load()
	d.redraw()
}

// Doc is the campaign. Change it only through the editor, and do not keep the pointer.
func (d *editor) Doc() *campaign.FullCampaign { return d.doc.Doc() }

func (d *editor) changed() {
	if !d.typing {
		d.members = nil
		d.redraw()
		return
	}
	d.fields.Update()
}

// newPage drops the fields of the page that is about to be replaced.
func (d *editor) newPage() {
	d.mentionable = nil
	d.fields = form.For(d.host, d.Doc, func(field string, change func(*campaign.FullCampaign)) {
		d.typing = true
		defer func() { d.typing = false }()
		d.doc.Edit(field, change)
	})
}

// Edit saves a change and rebuilds the page. Any news is shown with an Undo button.
func (d *editor) Edit(news string, change func(*campaign.FullCampaign)) {
	_ = d.try(func(c *campaign.FullCampaign) (string, error) {
		change(c)
		return news, nil
	})
}

// try is Edit for a change that may be refused.
func (d *editor) try(change func(*campaign.FullCampaign) (news string, err error)) error {
	var news string
	err := d.doc.Try("", func(c *campaign.FullCampaign) (err error) {
		news, err = change(c)
		return err
	})
	if err == nil {
		d.offerUndo(news)
	}
	return err
}

func (d *editor) offerUndo(news string) {
	if news != "" && !d.host.HasUnsaved() {
		made := d.Doc().Header
		d.host.ToastUndo(news, func() {
			// The button must not undo something else, in this campaign or another.
			if d.Doc().Header == made {
				d.Undo()
			}
		})
	}
}

// Undo takes back the last change.
func (d *editor) Undo() { d.doc.Undo() }

// Redo makes the last undone change again.
func (d *editor) Redo() { d.doc.Redo() }

// ruledChange is a change that the rules may object to, and the GM allow.
type ruledChange func(c *campaign.FullCampaign, allow bool) (news string, err error)

func (d *editor) apply(change ruledChange, allow bool) error {
	return d.try(func(c *campaign.FullCampaign) (string, error) { return change(c, allow) })
}

func objected(err error) bool { return errors.As(err, new(campaign.Objection)) }

// attempt makes a change at once, and asks the GM only if the rules object.
func (d *editor) attempt(title string, change ruledChange) {
	err := d.apply(change, false)
	if !objected(err) {
		d.host.Fail(err)
		return
	}
	hint := kit.Caption("You are the GM. What you allow is recorded, and can be undone.")
	d.host.Open(&kit.Dialog{Title: title, Content: kit.Column(kit.Callout(kit.Warn, kit.Body(err.Error())), hint),
		Confirm: "Allow it anyway", OnConfirm: func() error { return d.apply(change, true) }})
}

// propose opens a form whose main button makes a change. An objection is shown in the form, with a button to allow it.
func (d *editor) propose(dialog *kit.Dialog, change ruledChange) {
	allowing := false
	allow := kit.NewButton("Allow it anyway", nil, func() {
		allowing = true
		dialog.Submit()
		allowing = false
	})
	allow.Hidden = true
	dialog.Extra = append(dialog.Extra, allow)
	dialog.OnConfirm = func() error {
		err := d.apply(change, allowing)
		kit.ShowIf(allow, objected(err))
		return err
	}
	d.host.Open(dialog)
}

// OpenForm opens a form whose main button makes a change that nothing can refuse.
func (d *editor) OpenForm(dialog *kit.Dialog, change func(*campaign.FullCampaign)) {
	dialog.OnConfirm = func() error {
		d.Edit("", change)
		return nil
	}
	d.host.Open(dialog)
}

// rename asks for a new name for something in the campaign.
func (d *editor) rename(what string, name func(*campaign.FullCampaign) *string) {
	d.host.Ask("Rename the "+what, "", *name(d.Doc()), "Rename", func(text string) error {
		d.Edit("", func(c *campaign.FullCampaign) { *name(c) = text })
		return nil
	})
}
