# Shared by bin/pathmark and bin/test: installs what the machine lacks. It writes to standard error only.

say() { printf 'pathmark: %s\n' "$*" >&2; }

# Sets $jdk to the home of a JDK 17 or newer: JAVA_HOME, the one on the PATH, or any that is installed.
find_jdk() {
  local compiler
  compiler=$(command -v javac) && compiler=$(readlink -f "$compiler")
  for jdk in "${JAVA_HOME:-}" "${compiler%/bin/javac}" /usr/lib/jvm/*; do
    if [[ -x $jdk/bin/javac && -r $jdk/release && $(<"$jdk/release") =~ JAVA_VERSION=\"([0-9]+) ]] &&
      ((BASH_REMATCH[1] >= 17)); then
      return 0
    fi
  done
  return 1
}

has() {
  case $1 in
    jdk) find_jdk ;;
    maven) command -v mvn ;;
    bubblewrap) command -v bwrap ;;
    util-linux) command -v prlimit && command -v setpriv ;;
    postgresql) compgen -G '/usr/lib/postgresql/*/bin/initdb' || command -v initdb ;;
    chromium) command -v chromium || command -v chromium-browser || command -v google-chrome ;;
  esac >/dev/null
}

package_for() {
  case $1:$2 in
    apt-get:jdk) apt-cache show openjdk-21-jdk-headless &>/dev/null && echo openjdk-21-jdk-headless || echo openjdk-17-jdk-headless ;;
    apt-get:chromium) grep -qs '^ID=ubuntu' /etc/os-release && echo chromium-browser || echo chromium ;;
    dnf:jdk | zypper:jdk) echo java-21-openjdk-devel ;;
    dnf:postgresql | zypper:postgresql) echo postgresql-server ;;
    pacman:jdk) echo jdk21-openjdk ;;
    *) echo "$2" ;;
  esac
}

# Installs those of the named needs that are missing.
need() {
  local name manager missing=() packages=() as_root=()
  for name; do has "$name" || missing+=("$name"); done
  ((${#missing[@]})) || return 0
  for manager in apt-get dnf pacman zypper ''; do command -v "$manager" >/dev/null && break; done
  ((EUID == 0)) || as_root=(sudo)
  if [[ -z $manager ]] || ! command -v "${as_root[0]:-$manager}" >/dev/null; then
    say "this machine lacks ${missing[*]}, and has no sudo or no known package manager. Install them (for example: apt-get install ${missing[*]}), then try again."
    exit 3
  fi
  say "this machine lacks ${missing[*]}. Installing with ${as_root[*]:+sudo }$manager."
  {
    [[ $manager != apt-get ]] || "${as_root[@]}" apt-get update -qq
    for name in "${missing[@]}"; do packages+=("$(package_for "$manager" "$name")"); done
    case $manager in
      apt-get) "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" ;;
      pacman) "${as_root[@]}" pacman -S --needed --noconfirm "${packages[@]}" ;;
      *) "${as_root[@]}" "$manager" install -y "${packages[@]}" ;;
    esac
  } >&2 || {
    say "could not install ${missing[*]}."
    exit 3
  }
}
