VERSION  := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
GOLANGCI := v2.15.0
LINTER   := bin/tools/golangci-lint-$(GOLANGCI)
FUZZTIME ?= 30s

.PHONY: build run test lint test-kills fuzz bench install uninstall package package-windows clean

build:
	@.ci/packages build
	go build -o bin/ ./cmd/guildhall ./cmd/guild

run: build
	bin/guildhall

test:
	@.ci/packages build test
	go test ./...

lint: $(LINTER)
	@.ci/packages build
	@unformatted=$$(gofmt -l assets cmd core storage ui); [ -z "$$unformatted" ] || { echo "Not formatted: $$unformatted"; exit 1; }
	go vet ./...
	$(LINTER) run --timeout 30m ./...

$(LINTER):
	GOBIN="$(CURDIR)/bin/tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI)
	mv bin/tools/golangci-lint $@

test-kills:
	@.ci/packages build
	KILLS=200 go test -count=1 -v -run TestKills ./storage/library

# Go fuzzes one target at a time.
fuzz:
	@.ci/packages build
	@grep -rHo '^func Fuzz[A-Za-z]*' --include='*_test.go' core storage | while IFS=': ' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) "./$$(dirname $$file)" || exit 1; done

# One package at a time, so that no benchmark shares the machine.
bench:
	@.ci/packages build test
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 1h ./...

# PREFIX is ~/.local, or /usr/local for root.
install uninstall: build
	.ci/package tree
	dist/guildhall-$(VERSION)/install.sh $(if $(filter uninstall,$@),--remove) "$(PREFIX)"

package: build
	.ci/package linux

package-windows:
	@.ci/packages windows
	.ci/package windows

clean:
	rm -rf bin dist
