package windowtest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"guildhall/core/guild/grid"
	"guildhall/storage/library"
)

// patience is how long anything may take on a busy machine. Nothing waits that long unless it has failed.
const patience = 90 * time.Second

// desk is a private display, a home folder and a library, with Guildhall running on them.
type desk struct {
	t    testing.TB
	home string
	env  []string
	lib  *library.Library

	app       *exec.Cmd
	questions *json.Encoder
	answers   *json.Decoder
	replies   *os.File
}

func newDesk(t testing.TB) *desk {
	t.Helper()
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("the real window is tested on Linux, and not with -short")
	}
	d := &desk{t: t, home: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten",
		"tcp", "-noreset", "-fbdir", d.home)
	out, err := server.StdoutPipe()
	d.check(err)
	if err := server.Start(); err != nil {
		t.Fatalf("%v; make test installs what is missing", err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	display, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)

	d.check(os.Mkdir(filepath.Join(d.home, ".cache"), 0o700)) // Fyne complains without one

	// The system's PDF viewer is replaced by one that notes what it was asked to open.
	bin := t.TempDir()
	d.check(os.WriteFile(filepath.Join(bin, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >> \"$HOME/opened\"\n"), 0o700))
	d.env = []string{"DISPLAY=:" + strings.TrimSpace(display), "HOME=" + d.home, "LC_ALL=C.UTF-8", "FYNE_SCALE=1",
		"TMPDIR=" + t.TempDir(), "PATH=" + bin + ":" + os.Getenv("PATH"), asApp + "=1"}
	d.lib, err = library.Open(filepath.Join(d.home, "library.db"))
	d.check(err)
	t.Cleanup(func() {
		d.kill()
		d.lib.Close()
	})
	return d
}

func (d *desk) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) start() {
	d.t.Helper()
	self, err := os.Executable()
	d.check(err)
	d.app = exec.Command(self, d.lib.Path())
	d.app.Env, d.app.Stderr = d.env, os.Stderr
	in, err := d.app.StdinPipe()
	d.check(err)
	d.replies, d.app.Stdout, err = os.Pipe()
	d.check(err)
	d.check(d.app.Start())
	d.check(d.app.Stdout.(*os.File).Close())
	d.questions, d.answers = json.NewEncoder(in), json.NewDecoder(d.replies)

	var window []byte
	d.await("a window", func() bool {
		window, _ = d.xdotool("search", "--onlyvisible", "--name", "Guildhall").Output()
		return len(window) > 0
	})
	id := strings.Fields(string(window))[0]
	d.do("windowmove", id, 0, 0, "windowsize", "--sync", id, 1366, 768, "windowfocus", "--sync", id)
	d.sees("Encounters")
}

// kill gives the app no chance to save anything.
func (d *desk) kill() {
	if d.app != nil {
		_ = d.app.Process.Kill()
		_ = d.app.Wait()
		d.replies.Close()
		d.app = nil
	}
}

func (d *desk) xdotool(words ...any) *exec.Cmd {
	cmd := exec.Command("xdotool")
	for _, word := range words {
		cmd.Args = append(cmd.Args, fmt.Sprint(word))
	}
	cmd.Env = d.env
	return cmd
}

func (d *desk) do(words ...any) {
	d.t.Helper()
	if out, err := d.xdotool(words...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", words, err, out)
	}
}

func (d *desk) ask(q question) (a answer) {
	d.t.Helper()
	d.check(d.questions.Encode(q))
	d.check(d.replies.SetReadDeadline(time.Now().Add(patience)))
	d.check(d.answers.Decode(&a))
	return a
}

func (d *desk) await(what string, happened func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s. On show:\n%s", what, d.ask(question{}).Text)
		}
	}
}

func (d *desk) sees(text string) {
	d.t.Helper()
	d.await(fmt.Sprintf("%q", text), func() bool { return strings.Contains(d.ask(question{}).Text, text) })
}

func (d *desk) lacks(text string) {
	d.t.Helper()
	d.await(fmt.Sprintf("%q to go", text), func() bool { return !strings.Contains(d.ask(question{}).Text, text) })
}

func (d *desk) press(key string) { d.t.Helper(); d.do("key", key) }

// fill types into the field that has, or is about to have, the keyboard.
func (d *desk) fill(text string) {
	d.t.Helper()
	d.await("a field to type in", func() bool { return d.ask(question{}).Typing })
	d.do("type", "--", text)
	d.sees(text)
}

// pointAt waits until its target has stopped moving, as things do while a screen is first laid out.
func (d *desk) pointAt(q question) {
	d.t.Helper()
	var last answer
	d.await(fmt.Sprintf("%+v", q), func() bool {
		before := last
		last = d.ask(q)
		return last.Found && last == before
	})
	d.do("mousemove", last.X, last.Y)
	d.settle()
}

// settle lets the app's loop turn, so that it takes the last input by itself and not together with the next.
func (d *desk) settle() {
	for range 3 {
		time.Sleep(30 * time.Millisecond)
		d.ask(question{})
	}
}

func (d *desk) click(label string) {
	d.t.Helper()
	d.pointAt(question{Label: label})
	d.do("click", 1)
	d.settle()
}

// pickUp holds the button down on the first square and moves through the rest. drop lets go.
func (d *desk) pickUp(from grid.Cell, through ...grid.Cell) {
	d.t.Helper()
	d.pointAt(question{Square: &from})
	d.do("mousedown", 1)
	d.settle()
	for _, c := range through {
		d.pointAt(question{Square: &c})
	}
}

func (d *desk) drop() { d.t.Helper(); d.do("mouseup", 1) }
