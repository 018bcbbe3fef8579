package ui

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// extremes run from the largest down, so that the first to be accepted is the worst that a file can bring.
var extremes = []int{math.MaxInt, record.MaxNumber, 100_000_000, 1_000_000, 100_000, 10_000, 1000, 100, 4}

// opened is a document of an export as Go values, which unlike its JSON have every field, set or not.
type opened struct {
	archive.Document
	body          record.Document
	events, state any // of the current step
}

func openDocument(t *testing.T, d archive.Document) opened {
	o := opened{Document: d}
	for _, blank := range []opened{
		{body: new(campaign.Campaign)}, {body: new(campaign.Mission)}, {body: new(hero.Hero)},
		{body: new(hero.OwnTalent)},
		{body: new(pregen.Archetype)}, {body: new(pregen.Species)}, {body: new(creature.Creature)},
		{body: new(encounter.Encounter)},
		{body: new(multi.Character)}, {body: new(multi.Species)}, {body: new(multi.HouseRules)},
		{body: new(fight.Record), events: new([]combat.Event), state: new(combat.State)},
		{body: new(campaign.ChaseRecord), events: new([]chase.Event), state: new(chase.State)},
		{body: new(multi.Scenario), events: new([]multi.Event), state: new(multi.State)},
	} {
		if blank.body.Kind() == d.Kind {
			o.body, o.events, o.state = blank.body, blank.events, blank.state
		}
	}
	for text, value := range o.parts() {
		if err := json.Unmarshal(*text, value); err != nil {
			t.Fatal(err)
		}
	}
	return o
}

func (o *opened) parts() map[*json.RawMessage]any {
	parts := map[*json.RawMessage]any{&o.Body: o.body}
	if h := o.History; h != nil {
		parts[&h.Steps[h.At].Events], parts[&h.Steps[h.At].State] = o.events, o.state
	}
	return parts
}

// number is one place in a document.
type number struct {
	in    *opened
	path  string
	place reflect.Value
}

func (o *opened) numbers(path string, v reflect.Value) (all []number) {
	switch v.Kind() {
	case reflect.Int:
		if v.CanSet() {
			return []number{{o, path, v}}
		}
	case reflect.Pointer:
		return o.numbers(path, v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			all = append(all, o.numbers(fmt.Sprintf("%s[%d]", path, i), v.Index(i))...)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			all = append(all, o.numbers(path+"."+v.Type().Field(i).Name, v.Field(i))...)
		}
	default:
	}
	return all
}

// export is a file that holds the document with this number changed, or nil if the number cannot even be written.
func (n number) export(value int) []byte {
	defer n.place.SetInt(n.place.Int())
	n.place.SetInt(int64(value))
	for text, part := range n.in.parts() {
		var err error
		if *text, err = json.Marshal(part); err != nil {
			return nil
		}
	}
	document, _ := json.Marshal(n.in.Document)
	return fmt.Appendf(nil, `{"format": "guildhall", "version": 1, "documents": [%s]}`, document)
}

// everyField picks one number for each field of each kind in the frozen export.
func everyField(t *testing.T, dice *rand.Rand) []number {
	frozen, err := archive.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	var all []number
	for _, d := range frozen.Documents {
		o := openDocument(t, d)
		all = slices.Concat(all, o.numbers(string(d.Kind), reflect.ValueOf(o.body)),
			o.numbers(string(d.Kind)+" events", reflect.ValueOf(o.events)),
			o.numbers(string(d.Kind)+" state", reflect.ValueOf(o.state)))
	}
	dice.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	index, seen := regexp.MustCompile(`\[\d+]`), map[string]bool{}
	return slices.DeleteFunc(all, func(n number) bool {
		field := index.ReplaceAllString(n.path, "")
		defer func() { seen[field] = true }()
		return seen[field]
	})
}

// Each field is set to the highest and lowest that an import accepts, and to 0.
// EXTREMES is a pattern for the fields to try: "^hero" is a Hero's.
// All 700 in one run need over 4 GB, since Fyne keeps every screen.
func TestAbsurdNumbersAreRefusedOrHarmless(t *testing.T) {
	frozen, err := os.ReadFile("testdata/v1.db")
	v := startVisit(t)
	v.must(err)
	// By default, the fields that have tripped a screen before.
	wanted := regexp.MustCompile(cmp.Or(os.Getenv("EXTREMES"),
		`^creature.HP|Pending.Who|Effects\[\d+].Talent|^scenario state.Turn|^chase.Vehicles.*Control`))
	for _, n := range everyField(t, rand.New(rand.NewPCG(1, 1))) {
		if !wanted.MatchString(n.path) {
			continue
		}
		negative := make([]int, len(extremes))
		for i, value := range extremes {
			negative[i] = -value
		}
		for _, values := range [][]int{extremes, negative, {0}} {
			for _, value := range values {
				a, err := archive.Parse(n.export(value))
				if err != nil {
					continue
				}
				if value == 0 && n.place.Int() == 0 {
					break
				}
				v.app.close()
				v.must(os.WriteFile(v.path(), frozen, 0o644))
				if fault := v.tryOut(a, n.in.body); fault != "" {
					t.Errorf("%s of %q at %d: %s", n.path, n.in.Title, value, fault)
				}
				break
			}
		}
	}
}

// tryOut imports one document, shows it on each of its screen's tabs, and prints it. A plain error is no fault.
func (v visit) tryOut(a *archive.Archive, doc record.Document) (fault string) {
	defer func() {
		if r := recover(); r != nil {
			fault = fmt.Sprintf("%v\n%s", r, debug.Stack())
		}
	}()
	lib, err := library.Open(v.path())
	v.must(err)
	v.must(lib.Import(a, func(library.ImportItem) bool { return true }))
	if doc.Kind() == "campaign" {
		v.must(lib.Activate(doc.Head().ID))
	}
	section, _ := kindOf(doc.Kind())
	v.app.shell = newShell(v.app, lib)
	v.app.shell.Go(section, doc.Head().ID)
	shown := v.Text()
	for _, tabs := range kittest.Find[*kit.Tabs](v.Window) {
		for i := range reflect.ValueOf(tabs).Elem().FieldByName("tabs").Len() {
			tabs.Select(i)
			shown += v.Text()
		}
	}
	if a.Documents[0].History != nil {
		shown += v.playOn(section, doc.Head().ID)
	}
	for line := range strings.Lines(shown + strings.Join(v.app.shell.host.Failures(), "\n")) {
		if strings.Contains(line, "a fault") {
			return line
		}
	}
	g, err := pdf.GuildOf(lib)
	v.must(err)
	g.Forecasts.Runs = 20
	if paper, err := paperOf(g, lib, doc); err == nil && paper.Title() != "" {
		_, _ = paper.Write(context.Background(), io.Discard, pdf.Options{}, nil)
	}
	return ""
}

// playOn runs each action of a fight, chase or scenario, and returns all that was shown.
func (v visit) playOn(section kit.Section, id record.ID) (shown string) {
	s := v.app.shell
	for _, action := range s.screens[section].Actions() {
		if s.Go(section, id); action.Menu == kit.ScreenMenu && action.Key.Modifier == 0 &&
			action.Key != (kit.Key{}) && action.Available() {
			if strings.HasPrefix(action.Title, "Players") {
				continue // the test driver would send every later key to that window
			}
			action.Run()
			shown += v.Text()
			v.Press(fyne.KeyReturn, fyne.KeyEscape, fyne.KeyEscape)
		}
	}
	return shown
}

func paperOf(g pdf.Guild, lib *library.Library, doc record.Document) (paper pdf.Document, err error) {
	switch id := doc.Head().ID; doc.(type) {
	case *hero.Hero:
		h, err := g.Heroes.Get(id)
		return g.HeroSheets(h), err
	case *creature.Creature:
		c, err := g.Creatures.Get(id)
		return g.CreatureSheets(c), err
	case *encounter.Encounter:
		e, _ := g.Encounters.Get(id)
		return g.EncounterSheets(e)
	case *campaign.Mission:
		m, _ := library.ShelfOf[campaign.Mission](lib).Get(id)
		return g.Packet(m)
	case *campaign.Campaign:
		return g.Garage()
	case *multi.Character:
		c, err := lib.Multi().Characters.Get(id)
		house, _ := lib.Multi().HouseRules()
		return pdf.MultiCharacters(house.Rules, c), err
	case *multi.HouseRules:
		house, err := lib.Multi().HouseRules()
		return pdf.MultiRules(house.Rules), err
	}
	return paper, nil
}
