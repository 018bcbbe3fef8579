package crash_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/ui/internal/crash"
)

func TestMain(m *testing.M) {
	if path := os.Getenv("PANIC_AFTER_SAVING_TO"); path != "" {
		crash.Watch()
		if lib, err := library.Open(path); err == nil && lib.Save(&hero.Hero{Name: "Ada"}) == nil {
			go panic("a loose wire")
			select {}
		}
	}
	os.Exit(m.Run())
}

func TestPanicLeavesAReportAndALibraryThatOpens(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_DATA_HOME", "HOME", "AppData"} {
		t.Setenv(name, home)
	}
	path := filepath.Join(home, "library.db")
	child := exec.Command(os.Args[0], "-test.run=^$")
	child.Env = append(os.Environ(), "PANIC_AFTER_SAVING_TO="+path)
	if child.Run() == nil {
		t.Fatal("the child did not panic")
	}

	earlier, stop := crash.Watch()
	stop()
	if report, err := os.ReadFile(earlier); err != nil || !strings.Contains(string(report), "a loose wire") {
		t.Errorf("the report %q holds %q, %v", earlier, report, err)
	}
	again, stop := crash.Watch()
	stop()
	if again != "" {
		t.Errorf("the same fault was reported twice: %s", again)
	}
	if held, err := library.Inspect(path); err != nil || held["hero"] != 1 {
		t.Errorf("the library holds %v, %v", held, err)
	}
}
