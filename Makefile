# docs/building.md explains each target.

SHELL := /usr/bin/env bash
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
PROGRAM := bin/muster$(if $(filter Windows_NT,$(OS)),.exe)

# Whatever packaging/setup.sh has had to fetch or to find comes first.
export PATH := $(CURDIR)/.tools/go/bin:$(CURDIR)/.tools/bin:$(PATH)

# The ci tag draws Fyne's windows in memory, so tests need neither a display nor a C compiler.
TEST := CGO_ENABLED=0 go test -tags ci -timeout 40m
RACE := CGO_ENABLED=1 go test -race -tags ci -timeout 90m
# The packages whose tests start goroutines. Those tests' names begin with TestRace.
RACING = $(sort $(dir $(addprefix ./,$(shell grep -rl --include='*_test.go' '^func TestRace' app))))
# Go passes a package in which no test has run. This does not.
NONE_IDLE := awk '{ print } /no tests to run|no test files/ { idle = 1 } END { exit idle || !NR }'

.NOTPARALLEL:
.PHONY: build run test lint api settings race bench screenshots install uninstall dist clean

build:
	@packaging/setup.sh go window
	@test -e $(PROGRAM) || echo "Building Muster. The first build takes several minutes."
	CGO_ENABLED=1 go build -o $(PROGRAM) .

run: build
	@packaging/run.sh $(PROGRAM)

test: lint build
	CGO_ENABLED=1 go vet ./...
	@[ "$$CI" != true ] || packaging/setup.sh tests
	MUSTER_PROGRAM="$(CURDIR)/$(PROGRAM)" $(TEST) ./...
	@test -n "$(RACING)" || { echo "No package has a test named TestRace." >&2; exit 1; }
	set -o pipefail; $(RACE) -run '^TestRace' $(RACING) | $(NONE_IDLE)

lint:
	@packaging/setup.sh go window linter
	CGO_ENABLED=1 golangci-lint run ./...
	CGO_ENABLED=0 GOOS=windows golangci-lint run ./app/internal/console ./app/internal/system

api:
	$(TEST) -count=1 ./api ./app/internal/cli -run WhatIsAddedIsListed -update

settings:
	$(TEST) -count=1 ./app/internal/settings -update

race:
	@packaging/setup.sh go window
	$(RACE) ./...

bench:
	@packaging/setup.sh go
	$(TEST) -p 1 -run '^$$' -bench . -benchmem ./...

screenshots:
	@packaging/setup.sh go
	@mkdir -p docs/images
	$(TEST) ./app/internal/gui -count=1 -run TestScreenshots -screenshots="$(CURDIR)/docs/images"
	$(TEST) ./app/internal/gui/setup -count=1 -run TestHillAndHarvest -screenshots="$(CURDIR)/docs/images"

install: build
	packaging/install.sh install "$(PREFIX)" "$(DESTDIR)" $(PROGRAM)

uninstall:
	packaging/install.sh uninstall "$(PREFIX)" "$(DESTDIR)"

dist:
	@packaging/setup.sh go window dist
	packaging/dist.sh $(VERSION)

clean:
	rm -rf bin dist demo
