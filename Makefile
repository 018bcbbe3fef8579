VERSION  := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
GOLANGCI := v2.15.0
LINTER   := bin/tools/golangci-lint-$(GOLANGCI)
ICONSET  := @iconify-json/game-icons@1.2.4
ICONS    := assets/gameicons/set/icons.json
FUZZTIME ?= 30s

.PHONY: build icons run test lint test-kills fuzz bench install uninstall package package-windows clean

build: $(ICONS)
	@.ci/packages build
	go build -o bin/ ./cmd/guildhall ./cmd/guild

run: build
	bin/guildhall

test: $(ICONS)
	@.ci/packages build test
	go test -timeout 1h ./...

lint: $(LINTER)
	@.ci/packages build
	@unformatted=$$(gofmt -l assets cmd core storage ui); [ -z "$$unformatted" ] || { echo "Not formatted: $$unformatted"; exit 1; }
	go vet ./...
	$(LINTER) run --timeout 30m ./...

$(LINTER):
	GOBIN="$(CURDIR)/bin/tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI)
	mv bin/tools/golangci-lint $@

icons: $(ICONS)

$(ICONS):
	@command -v npm >/dev/null || .ci/packages icons
	mkdir -p bin/icons
	cd bin/icons && tar -xzf "$$(npm pack --silent $(ICONSET))" package/icons.json
	mv bin/icons/package/icons.json $@
	rm -r bin/icons

test-kills:
	@.ci/packages build
	KILLS=200 go test -count=1 -v -run TestKills ./storage/library

# Go fuzzes one target at a time.
fuzz:
	@.ci/packages build
	@grep -rHo '^func Fuzz[A-Za-z]*' --include='*_test.go' core storage | while IFS=': ' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) "./$$(dirname $$file)" || exit 1; done

# One package at a time, so that no benchmark shares the machine.
bench: $(ICONS)
	@.ci/packages build test
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 1h ./...

# PREFIX is ~/.local, or /usr/local for root.
install uninstall: build
	.ci/package tree
	dist/guildhall-$(VERSION)/install.sh $(if $(filter uninstall,$@),--remove) "$(PREFIX)"

package: build
	.ci/package linux

package-windows: $(ICONS)
	@.ci/packages windows
	.ci/package windows

clean:
	rm -rf bin dist $(ICONS)
