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
	if err := countUp(path, times); err != nil {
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

// TestKillsLoseNoAcknowledgedWrite kills 15 times, or KILLS times: make test-kills asks for 200.
func TestKillsLoseNoAcknowledgedWrite(t *testing.T) {
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("KILLS"), "15"))
	must(t, err)
	path, moments := filepath.Join(t.TempDir(), "library.db"), rand.New(rand.NewPCG(1, 2))
	saved, midWrite := 0, 0
	for range kills {
		child := writer(path, 1<<30)
		out, err := child.StdoutPipe()
		must(t, errors.Join(err, child.Start()))
		acknowledged := 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if acknowledged == 0 {
				time.AfterFunc(time.Duration(moments.IntN(20_000))*time.Microsecond,
					func() { _ = child.Process.Kill() })
			}
			acknowledged, _ = strconv.Atoi(lines.Text())
		}
		_ = child.Wait()
		if _, err := os.Stat(path + "-journal"); err == nil {
			midWrite++
		}
		if saved = counted(t, path); acknowledged == 0 || saved < acknowledged {
			t.Fatalf("%d writes were acknowledged, and %d are there", acknowledged, saved)
		}
	}
	t.Logf("%d kills, %d of them inside a transaction, over %d writes", kills, midWrite, saved)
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
