package windowtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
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
				defer func() { d.check(d.lib.Enlist(party[i].ID)) }()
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

// running is a built program in a window on the desk.
type running struct {
	*desk
	process *exec.Cmd
	usable  time.Duration
}

func (d *desk) build(pkg string) string {
	program := filepath.Join(d.t.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-o", program, pkg).CombinedOutput(); err != nil {
		d.t.Fatalf("%v: %s", err, out)
	}
	return program
}

// launch times a program from its start until its first frame is on the display.
func (d *desk) launch(program string, args ...string) running {
	blank := d.screen()
	r := running{desk: d, process: exec.Command(program, args...)}
	r.process.Env = d.env
	began := time.Now()
	d.check(r.process.Start())
	d.t.Cleanup(r.stop)
	r.usable = d.changeFrom(blank).Sub(began)
	d.do("search", "--sync", "--onlyvisible", "--name", ".", "windowfocus", "--sync")
	return r
}

func (r running) stop() {
	_ = r.process.Process.Kill()
	_ = r.process.Wait()
	time.Sleep(200 * time.Millisecond) // for the display to clear
}

// screen samples the display's pixels, which Xvfb keeps in a file.
func (d *desk) screen() string {
	const rowBytes, rows = 1366 * 4, 768
	file, err := os.Open(filepath.Join(d.home, "Xvfb_screen0"))
	d.check(err)
	defer file.Close()
	info, err := file.Stat()
	d.check(err)
	var sample strings.Builder
	row := make([]byte, rowBytes)
	for y := int64(40); y < rows; y += 24 {
		_, err := file.ReadAt(row, info.Size()-(rows-y)*rowBytes)
		d.check(err)
		sample.Write(row)
	}
	return sample.String()
}

func (d *desk) changeFrom(before string) time.Time {
	for deadline := time.Now().Add(patience); d.screen() == before; time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("the display never changed")
		}
	}
	return time.Now()
}

// still waits until the display has not changed for a while.
func (d *desk) still(quiet time.Duration) {
	for before := ""; before != d.screen(); time.Sleep(quiet) {
		before = d.screen()
	}
}

// switchTo times a section's key until the frame that shows the section.
func (r running) switchTo(section int) time.Duration {
	before, began := r.screen(), time.Now()
	r.do("key", "--delay", 0, fmt.Sprintf("ctrl+%d", section))
	return r.changeFrom(before).Sub(began)
}

func (r running) residentMiB() float64 {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", r.process.Process.Pid))
	r.check(err)
	pages, err := strconv.Atoi(strings.Fields(string(statm))[1])
	r.check(err)
	return float64(pages*os.Getpagesize()) / (1 << 20)
}

// cpuTime is what a process has used on all its threads, which a busy machine changes little.
func (d *desk) cpuTime(of *exec.Cmd) (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", of.Process.Pid))
	d.check(err)
	for _, thread := range threads {
		var nanoseconds time.Duration
		stat, _ := os.ReadFile(thread)
		_, _ = fmt.Sscan(string(stat), &nanoseconds)
		total += nanoseconds
	}
	return total
}

// cpuPercent is the share of one core that the program uses over a while.
func (r running) cpuPercent(while time.Duration) float64 {
	before := r.cpuTime(r.process)
	time.Sleep(while)
	return 100 * float64(r.cpuTime(r.process)-before) / float64(while)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkWindow sets the real program, on a large library, beside an empty Fyne window.
func BenchmarkWindow(b *testing.B) {
	d := newDesk(b)
	d.stockLibrary()
	programs := map[string][]string{"empty": {d.build("./testdata/empty")}, "guildhall": {d.build("guildhall/cmd/guildhall"), "--library", d.lib.Path()}}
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
	for unit, figures := range map[string]map[string][]float64{"ms-to-usable": usable, "MiB": resident, "%cpu-at-rest": cpu} {
		b.ReportMetric(median(figures["empty"]), unit+"/empty")
		b.ReportMetric(median(figures["guildhall"]), unit+"/guildhall")
	}
}

// BenchmarkSwitchingScreens switches 1,000 times on a large library. Fyne keeps what it has drawn for up to a minute
// and a half, so memory is compared only after a warm-up that outlasts that.
func BenchmarkSwitchingScreens(b *testing.B) {
	const sections, warmUp, switches = 6, 1000, 1000
	d := newDesk(b)
	d.stockLibrary()
	r := d.launch(d.build("guildhall/cmd/guildhall"), "--library", d.lib.Path())
	d.still(time.Second)
	var first []float64
	var later [sections][]float64
	var resident []float64
	for n := 1; n <= warmUp+switches; n++ {
		took := milliseconds(r.switchTo(n%sections + 1))
		if n < sections {
			first = append(first, took)
			d.still(time.Second)
		} else {
			later[n%sections] = append(later[n%sections], took)
			d.still(40 * time.Millisecond)
		}
		if n > warmUp {
			resident = append(resident, r.residentMiB())
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range []string{"campaign", "heroes", "compendium", "encounters", "multi", "rules"} {
		b.ReportMetric(median(later[i]), "ms/"+name)
		if i > 0 {
			b.ReportMetric(first[i-1], "ms-first/"+name)
		}
	}
	b.ReportMetric(median(resident[:100]), "MiB/first-100")
	b.ReportMetric(median(resident[switches-100:]), "MiB/last-100")
}
