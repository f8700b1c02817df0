# RPM packages of fpenforce: rpmbuild -ta fpenforce-VERSION.tar.gz
# SPDX-License-Identifier: GPL-3.0-or-later

# It is built without itself, so that a faulty plugin can be replaced.
%undefine _fpenforce_build

# The tools need Zydis.  Where that is not packaged, build --without tools.
%ifarch s390x
%bcond_with tools
%else
%bcond_without tools
%endif

# One example script is no reason to require bpftrace.
%global __requires_exclude bpftrace|/usr/bin/env

Name:           fpenforce
Version:        1.2
Release:        1%{?dist}
Summary:        GCC plugin that runs every function's body inside its own frame
License:        GPL-3.0-or-later AND MIT
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  gcc gcc-c++ gcc-plugin-devel gmp-devel mpfr-devel make
BuildRequires:  dejagnu jq
%if %{with tools}
BuildRequires:  elfutils-devel elfutils-libelf-devel zydis-devel >= 4
BuildRequires:  zycore-c-devel libzstd-devel libarchive-devel binutils-devel
%endif

# The plugin fits one build of GCC, but to require that one would make every
# buildroot uninstallable after an update, this package's own included.
Requires:       gcc
Suggests:       bpftrace
%{?with_tools:Recommends: %{name}-tools}

%description
Even with -fno-omit-frame-pointer, GCC runs much code outside its function's
frame, and a profiler then loses the caller.  This plugin puts that code
inside the frame.  Rebuild it with every update of GCC.

%if %{with tools}
%package tools
Summary:        Check binaries, and mend profiles, for frame-pointer unwinding
License:        GPL-3.0-or-later
Conflicts:      %{name} < 1.1
Suggests:       perf

%description tools
fpenforce-check finds the code in a binary or a package that runs outside its
frame.  fpenforce-mend restores the callers that a profile lost there.
%endif

%package rpm-macros
Summary:        Build all RPM packages with fpenforce
License:        GPL-3.0-or-later
BuildArch:      noarch
Requires:       %{name} = %{version}-%{release}
%{?with_tools:Requires: %{name}-tools = %{version}-%{release}}
Requires:       rpm >= 4.16

%description rpm-macros
Installing these macros adds fpenforce to the default compiler and linker
flags of every package that is built on the system.

%prep
%setup -q

%build
%configure TARGET_GCC=gcc --enable-system-install --with-loaderdir=%{_libdir} \
  %{!?with_tools:--disable-checker}
%make_build

%install
%make_install
mkdir -p %{buildroot}%{_rpmmacrodir}
mv %{buildroot}%{_datadir}/%{name}/macros.fpenforce %{buildroot}%{_rpmmacrodir}

# These are Debian's.
rm -r %{buildroot}%{_bindir}/dh_* %{buildroot}%{_mandir}/man1/dh_* \
  %{buildroot}%{_datadir}/perl5 %{buildroot}%{_datadir}/%{name}/buildflags.conf

# Only the compiler knows its folder.
plugindir=$(realpath "$(gcc -print-file-name=plugin)")
printf '%%s\n' "$plugindir/fpenforce.so" "${plugindir%%/*}/fpenforce.specs" \
  >compiler.files

%check
make check-compiler

%files -f compiler.files
%license COPYING
%doc README.md docs
%{_bindir}/fpenforce-g*
%{_includedir}/fpenforce-*.h
%{_libdir}/fpenforce.so
%{_libdir}/pkgconfig/fpenforce.pc
%dir %{_datadir}/%{name}
%{_datadir}/%{name}/*.specs
%{_datadir}/%{name}/COPYING.MIT
%{_datadir}/%{name}/fpenforce-stacks.bt
%{_datadir}/%{name}/small-leaves/
%{_mandir}/man1/fpenforce.1*

%if %{with tools}
%files tools
%license COPYING
%{_bindir}/fpenforce-check
%{_bindir}/fpenforce-mend
%{_libdir}/%{name}/
%dir %{_datadir}/%{name}
%{_datadir}/%{name}/toolchain.allow
%{_mandir}/man1/fpenforce-check.1*
%{_mandir}/man1/fpenforce-mend.1*
%endif

%files rpm-macros
%{_rpmmacrodir}/macros.fpenforce

%changelog
* Tue Dec 29 2026 Fpenforce maintainers <maintainers@users.noreply.fpenforce.example> - 1.2-1
- Update to 1.2; see NEWS

* Sat Dec 26 2026 Fpenforce maintainers <maintainers@users.noreply.fpenforce.example> - 1.1-1
- Require no particular build of GCC
- Move fpenforce-check to fpenforce-tools

* Fri Dec 25 2026 Fpenforce maintainers <maintainers@users.noreply.fpenforce.example> - 1.0-1
- First release
