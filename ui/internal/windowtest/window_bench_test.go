package windowtest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"guildhall/core/guild"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/storage/library"
)

// stockLibrary fills the desk's library with 10,000 creatures, 500 Heroes and 200 encounters.
func (d *desk) stockLibrary() {
	rules, shipped := guild.Rules(guild.GM), bestiary.All()
	var docs []record.Document
	for i := range 10_000 {
		c := shipped[i%len(shipped)].Clone()
		c.Header, c.Name = record.Header{}, fmt.Sprintf("%s %d", c.Name, i)
		docs = append(docs, &c)
	}
	for seed := range 100 {
		party := pregen.Builtin().Party(rules, 5, seed%11, uint64(seed))
		for i := range party {
			party[i].ID = library.NewID()
			docs = append(docs, &party[i])
			if seed == 3 {
				defer func() { d.check(d.lib.AddToParty(party[i].ID)) }()
			}
		}
		for n := range 2 {
			e, err := encounter.Sample(rules, library.Creatures(d.lib), party)
			d.check(err)
			e.Name = fmt.Sprintf("%s %d", e.Name, 2*seed+n)
			docs = append(docs, &e)
		}
	}
	d.check(d.lib.Save(docs...))
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkWindow sets the real program, on a large library, beside an empty Fyne window.
func BenchmarkWindow(b *testing.B) {
	d := newDesk(b)
	d.stockLibrary()
	programs := map[string][]string{"empty": {d.build("./testdata/empty")},
		"guildhall": {d.build("guildhall/cmd/guildhall"), "--library", d.lib.Path()}}
	usable, resident, cpu := map[string][]float64{}, map[string][]float64{}, map[string][]float64{}
	for range 5 {
		for _, name := range []string{"empty", "guildhall"} {
			r := d.launch(programs[name][0], programs[name][1:]...)
			time.Sleep(3 * time.Second)
			usable[name] = append(usable[name], milliseconds(r.usable))
			cpu[name] = append(cpu[name], r.cpuPercent(4*time.Second))
			resident[name] = append(resident[name], r.residentMiB())
			r.stop()
		}
	}
	b.ReportMetric(0, "ns/op")
	measures := map[string]map[string][]float64{"ms-to-usable": usable, "MiB": resident, "%cpu-at-rest": cpu}
	for unit, figures := range measures {
		b.ReportMetric(median(figures["empty"]), unit+"/empty")
		b.ReportMetric(median(figures["guildhall"]), unit+"/guildhall")
	}
}

var sectionNames = [...]string{"campaign", "heroes", "compendium", "encounters", "multi", "rules"}

// settled is the program's memory once the GM has paused.
func (r running) settled() float64 {
	time.Sleep(4 * time.Second)
	return r.residentMiB()
}

// visitAll goes from the opening screen to each other one, and times them.
func (r running) visitAll() (took [len(sectionNames)]float64) {
	for i := 1; i < len(sectionNames); i++ {
		r.still(time.Second)
		took[i] = milliseconds(r.switchTo(i + 1))
	}
	return took
}

// BenchmarkFirstVisits times each screen as it is built, on a large library.
func BenchmarkFirstVisits(b *testing.B) {
	d := newDesk(b)
	d.stockLibrary()
	program := d.build("guildhall/cmd/guildhall")
	var first [len(sectionNames)][]float64
	for range 7 {
		r := d.launch(program, "--library", d.lib.Path())
		for i, took := range r.visitAll() {
			first[i] = append(first[i], took)
		}
		r.switchTo(1) // which it opens on next time
		r.still(time.Second)
		r.stop()
	}
	b.ReportMetric(0, "ns/op")
	for i := 1; i < len(sectionNames); i++ {
		b.ReportMetric(median(first[i]), "ms/"+sectionNames[i])
		b.ReportMetric(slices.Max(first[i]), "ms-slowest/"+sectionNames[i])
	}
}

// BenchmarkReturns times each screen once Fyne has forgotten it.
func BenchmarkReturns(b *testing.B) {
	d := newDesk(b)
	d.stockLibrary()
	d.env = append(d.env, "FYNE_CACHE=11s") // in place of a minute; under 10 seconds, Fyne would never rest
	r := d.launch(d.build("guildhall/cmd/guildhall"), "--library", d.lib.Path())
	r.visitAll()
	var took [len(sectionNames)][]float64
	for n := range 8 * len(sectionNames) {
		i := n % len(sectionNames)
		time.Sleep(5 * time.Second)
		took[i] = append(took[i], milliseconds(r.switchTo(i+1)))
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range sectionNames {
		b.ReportMetric(median(took[i][1:]), "ms/"+name) // the first round comes too soon
		b.ReportMetric(slices.Max(took[i]), "ms-slowest/"+name)
	}
}

// BenchmarkSwitchingScreens switches 1,000 times on a large library, twice over, to tell a cache that
// fills from a leak.
func BenchmarkSwitchingScreens(b *testing.B) {
	const switches = 1002 // whole rounds, since the graphics driver's memory follows the screen on show
	d := newDesk(b)
	d.stockLibrary()
	r := d.launch(d.build("guildhall/cmd/guildhall"), "--library", d.lib.Path())
	r.visitAll()
	b.ReportMetric(0, "ns/op")
	for i, name := range sectionNames {
		r.switchTo(i + 1)
		b.ReportMetric(r.settled(), "MiB/on-"+name)
	}
	var later [len(sectionNames)][]float64
	for n := range 2 * switches {
		i := n % len(sectionNames)
		later[i] = append(later[i], milliseconds(r.switchTo(i+1)))
		if d.still(40 * time.Millisecond); (n+1)%switches == 0 {
			b.ReportMetric(r.settled(), fmt.Sprint("MiB/after-", n+1))
		}
	}
	for i, name := range sectionNames {
		b.ReportMetric(median(later[i]), "ms/"+name)
	}
}
