# RPM packages of fpenforce: rpmbuild -ta fpenforce-VERSION.tar.gz
# SPDX-License-Identifier: GPL-3.0-or-later

# After an update of GCC, the installed plugin could not build its successor.
%undefine _fpenforce_build

# The plugin fits one build of GCC.  Where rpm does not know the compiler,
# only its version can be named.
%global gcc_build %(rpm --quiet -q gcc && rpm -q --qf '%%{evr}\\n' gcc | sed 1q || gcc -dumpfullversion || echo 0)

Name:           fpenforce
Version:        1.1
Release:        1%{?dist}
Summary:        GCC plugin that runs every function's body inside its own frame
License:        GPL-3.0-or-later
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  gcc gcc-c++ gcc-plugin-devel gmp-devel mpfr-devel make
BuildRequires:  elfutils-devel elfutils-libelf-devel zydis-devel >= 4
BuildRequires:  dejagnu jq
Requires:       gcc = %{gcc_build}

%description
Even with -fno-omit-frame-pointer, GCC runs much code outside its function's
frame, and a profiler then loses the caller.  This plugin puts that code
inside the frame, and fpenforce-check finds what is left in a binary.

%package rpm-macros
Summary:        Build all RPM packages with fpenforce
BuildArch:      noarch
Requires:       %{name} = %{version}-%{release}
Requires:       redhat-rpm-config rpm >= 4.17

%description rpm-macros
Installing these macros adds fpenforce to the default compiler and linker
flags of every package that is built on the system.

%prep
%setup -q

%build
%configure TARGET_GCC=gcc --enable-system-install --with-loaderdir=%{_libdir}
%make_build

%install
%make_install
mkdir -p %{buildroot}%{_rpmmacrodir}
mv %{buildroot}%{_datadir}/%{name}/macros.fpenforce %{buildroot}%{_rpmmacrodir}

# Only the compiler knows its folder.
plugindir=$(realpath "$(gcc -print-file-name=plugin)")
printf '%%s\n' "$plugindir/fpenforce.so" "${plugindir%%/*}/fpenforce.specs" \
  >compiler.files

%check
make check-compiler

%files -f compiler.files
%license COPYING
%doc README.md docs
%{_bindir}/fpenforce-check
%{_includedir}/fpenforce-floor.h
%{_libdir}/fpenforce.so
%{_datadir}/%{name}/
%{_libdir}/pkgconfig/fpenforce.pc
%{_mandir}/man1/fpenforce-check.1*

%files rpm-macros
%{_rpmmacrodir}/macros.fpenforce

%changelog
* Fri Dec 25 2026 Fpenforce maintainers <maintainers@users.noreply.fpenforce.example> - 1.0-1
- First release
