<!-- @component One food, `--berry` wide. -->
<script lang="ts"></script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <circle cx="12" cy="14" r="8.5" fill="#e0452b" />
  <path d="M12 7Q11 1 19 2q-1 6-7 5z" fill="#80c957" />
  <path d="M7 14q0-3 2-4" fill="none" stroke="#fff" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--berry, 32px);
    height: var(--berry, 32px);
    stroke: var(--outline);
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
