package library

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// TestMain lets the test binary stand in for another process that writes to a library.
func TestMain(m *testing.M) {
	path := os.Getenv("WRITE_TO_LIBRARY")
	if path == "" {
		os.Exit(m.Run())
	}
	times, _ := strconv.Atoi(os.Getenv("WRITE_TIMES"))
	work := func() error { return countUp(path, times) }
	if os.Getenv("KEEP_JOURNAL") != "" {
		work = func() error { return keepJournal(path) }
	}
	if err := work(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

const counterID = "counter"

// countUp adds one to a counter so many times, saving a new document along with each, and prints what was saved.
func countUp(path string, times int) error {
	l, err := Open(path)
	if err != nil {
		return err
	}
	for times > 0 {
		counter, err := ShelfOf[hero.Hero](l).Get(counterID)
		if err != nil && !errors.Is(err, record.ErrNotFound) {
			return err
		}
		n, _ := strconv.Atoi(counter.Name)
		counter.ID, counter.Name = counterID, strconv.Itoa(n+1)
		counter.Notes = strings.Repeat(counter.Name, 3000) // several pages, so that a torn write would show
		switch err := l.Save(&counter, &hero.Hero{Name: "Witness"}); {
		case err == nil:
			fmt.Println(n + 1)
			times--
		case !errors.Is(err, record.ErrConflict):
			return err
		}
	}
	return l.Close()
}

func writer(path string, times int) *exec.Cmd {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), "WRITE_TO_LIBRARY="+path, "WRITE_TIMES="+strconv.Itoa(times))
	child.Stderr = os.Stderr
	return child
}

// counted opens the library, checks that it is whole, and returns its counter.
func counted(t *testing.T, path string) int {
	t.Helper()
	l, err := Open(path)
	must(t, err)
	defer l.Close()
	var verdict string
	must(t, l.db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict))
	counter, err := ShelfOf[hero.Hero](l).Get(counterID)
	must(t, err)
	held, err := l.Counts()
	must(t, err)
	n, _ := strconv.Atoi(counter.Name)
	if verdict != "ok" || held["hero"] != n+1 || counter.Notes != strings.Repeat(counter.Name, 3000) {
		t.Fatalf("integrity %q, with %d documents for a count of %d", verdict, held["hero"], n)
	}
	return n
}

// kills is 15, or KILLS: make test-kills asks for 200.
func kills(t *testing.T) int {
	n, err := strconv.Atoi(cmp.Or(os.Getenv("KILLS"), "15"))
	must(t, err)
	return n
}

// killMidway kills a writer some time after its first write, and returns the last number that it printed.
func killMidway(t *testing.T, child *exec.Cmd, after time.Duration) (acknowledged int) {
	out, err := child.StdoutPipe()
	must(t, errors.Join(err, child.Start()))
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if acknowledged == 0 {
			time.AfterFunc(after, func() { _ = child.Process.Kill() })
		}
		acknowledged, _ = strconv.Atoi(lines.Text())
	}
	_ = child.Wait()
	return acknowledged
}

func TestKillsLoseNoAcknowledgedWrite(t *testing.T) {
	path, moments := filepath.Join(t.TempDir(), "library.db"), rand.New(rand.NewPCG(1, 2))
	saved, midWrite := 0, 0
	for range kills(t) {
		acknowledged := killMidway(t, writer(path, 1<<30), time.Duration(moments.IntN(20_000))*time.Microsecond)
		if _, err := os.Stat(path + "-journal"); err == nil {
			midWrite++
		}
		if saved = counted(t, path); acknowledged == 0 || saved < acknowledged {
			t.Fatalf("%d writes were acknowledged, and %d are there", acknowledged, saved)
		}
	}
	t.Logf("%d kills, %d of them inside a transaction, over %d writes", kills(t), midWrite, saved)
}

func TestTwoProcessesLoseNoUpdate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "library.db")
	first, second := writer(path, 40), writer(path, 40)
	must(t, errors.Join(first.Start(), second.Start()))
	must(t, errors.Join(first.Wait(), second.Wait()))
	if n := counted(t, path); n != 80 {
		t.Errorf("two processes each counted 40, making %d", n)
	}
}
