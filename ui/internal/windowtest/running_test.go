package windowtest

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// running is a built program in a window on the desk.
type running struct {
	*desk
	process *exec.Cmd
	usable  time.Duration
	keys    io.Writer // to an xdotool that is already running, so that its start is not timed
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
	typist := d.xdotool("-")
	keys, err := typist.StdinPipe()
	d.check(err)
	d.check(typist.Start())
	d.t.Cleanup(func() {
		keys.Close()
		_ = typist.Wait()
	})
	r.keys = keys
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
	_, err := fmt.Fprintf(r.keys, "key --delay 0 ctrl+%d\n", section)
	r.check(err)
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
