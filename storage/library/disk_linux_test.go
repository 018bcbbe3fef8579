package library

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"guildhall/core/guild/hero"
)

// delegated runs the test in a process of its own, and reports false only there. A limit on file size would also
// stop the log that go test has this process keep.
func delegated(t *testing.T) bool {
	const alone = "GUILDHALL_TEST_ALONE"
	if os.Getenv(alone) != "" {
		return false
	}
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), alone+"=1")
	if out, err := child.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: "+t.Name()) {
		t.Errorf("%v: %s", err, out)
	}
	return true
}

// withoutRoom runs work while the system refuses to write past the first kilobyte of any file, as a full disk would.
func withoutRoom(t *testing.T, work func()) {
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1024, Max: usual.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	work()
}

// files maps the name of each file under a folder to its content.
func files(t *testing.T, dir string) map[string]string {
	all := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		all[path] = string(content)
		return err
	}))
	return all
}

func unchanged(t *testing.T, dir string, before map[string]string) {
	t.Helper()
	after := files(t, dir)
	for path, content := range after {
		if was, known := before[path]; !known || was != content {
			t.Errorf("%s was written", path)
		}
	}
	if len(after) < len(before) {
		t.Errorf("%d files are left of %d", len(after), len(before))
	}
}

func TestWritesThatTheDiskRefusesLeaveNothingAndCanBeTriedAgain(t *testing.T) {
	if delegated(t) {
		return
	}
	l := openNew(t)
	dir, ada := filepath.Dir(l.Path()), saveHero(t, l, "Ada")
	ada.Notes = strings.Repeat("word ", 1000)
	must(t, l.Save(ada))
	a, backup := carried(t, l), filepath.Join(dir, "copy.db")
	must(t, l.CopyTo(backup))
	for name, write := range map[string]func() error{
		"save":    func() error { ada, _ := ShelfOf[hero.Hero](l).Get(ada.ID); return l.Save(&ada) },
		"backup":  func() error { return l.BackUp(OnRequest) },
		"copy":    func() error { return l.CopyTo(backup) },
		"export":  func() error { return a.WriteFile(filepath.Join(dir, "all.json")) },
		"import":  func() error { return l.Import(a, nil) },
		"restore": func() error { _, err := Restore(l.Path(), backup); return err },
	} {
		before := files(t, dir)
		var err error
		withoutRoom(t, func() { err = write() })
		if err == nil || !strings.Contains(err.Error(), "file too large") {
			t.Errorf("%s: %v", name, err)
		}
		unchanged(t, dir, before)
		if err := write(); err != nil {
			t.Errorf("%s, with room again: %v", name, err)
		}
	}
}

func TestDamagedLibraryStaysInPlaceIfItsBackupWillNotFit(t *testing.T) {
	if delegated(t) {
		return
	}
	l := openNew(t)
	dir := filepath.Dir(l.Path())
	saveHero(t, l, "Ada")
	must(t, l.CopyTo(filepath.Join(dir, "copy.db")))
	l.Close()
	must(t, os.Truncate(l.Path(), 9000))
	before := files(t, dir)
	var err error
	if withoutRoom(t, func() { _, err = Restore(l.Path(), filepath.Join(dir, "copy.db")) }); err == nil {
		t.Error("it was restored with no room")
	}
	unchanged(t, dir, before)
}

func TestReadOnlyLibraryTakesTheSameEditOnceItIsWritable(t *testing.T) {
	if os.Geteuid() == 0 {
		const nobody = 65534 // root may write to anything
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skip(err)
		}
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
	// //nolint:usetesting // root's own temporary folder may be closed to nobody.
	dir, err := os.MkdirTemp("/tmp", "library")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	path := filepath.Join(dir, "library.db")
	ada := saveHero(t, openAt(t, path), "Ada")
	for _, locked := range []string{path, dir} {
		must(t, os.Chmod(locked, 0o555))
		l := openAt(t, path)
		ada.Name += "!"
		if err := l.Save(ada); err == nil || !strings.Contains(err.Error(), "read-only") {
			t.Errorf("%s: %v", locked, err)
		}
		must(t, os.Chmod(locked, 0o755))
		if must(t, l.Save(ada)); heroNames(t, l) != ada.Name {
			t.Errorf("holds %s", heroNames(t, l))
		}
	}
}
