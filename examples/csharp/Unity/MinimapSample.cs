using Tacmap;
using Unity.Collections;
using UnityEngine;
// Unity has types of these names too. Say which you mean, or write Tacmap.Grid and so on in full.
using Bounds = Tacmap.Bounds;
using Color = Tacmap.Color;
using Mesh = UnityEngine.Mesh;
using Ping = Tacmap.Ping;
using Rect = Tacmap.Rect;

/// <summary>Shows some transforms on a minimap. It needs a MeshFilter, drawn with Sprites/Default.</summary>
public sealed class MinimapSample : MonoBehaviour
{
    public Transform[] Units = { };

    private readonly MeshUploader uploader = new MeshUploader();
    private Minimap minimap;
    private Mesh<ushort> drawn;
    private NativeArray<Contact> contacts;
    private Mesh mesh;

    private static long Now => (long)(Time.timeAsDouble * 1000);

    public void PingAt(Vector3 place) =>
        minimap.Add(new Ping(new Point(place.x, place.z), 3, new Color(255, 0, 0, 255), 0), Now);

    public void Awake()
    {
        minimap = new Minimap();
        drawn = new Mesh<ushort>();
        contacts = new NativeArray<Contact>(Units.Length, Allocator.Persistent);
        GetComponent<MeshFilter>().sharedMesh = mesh = new Mesh();
    }

    public void LateUpdate()
    {
        for (int i = 0; i < contacts.Length; ++i)
        {
            Contact contact = Contact.Default;
            contact.Position = new Point(Units[i].position.x, Units[i].position.z);
            contacts[i] = contact;
        }

        MapView view = MapView.Default;
        view.Frame = new Rect(0, 0, 256, 256);
        view.Bounds = new Bounds(-512, -512, 512, 512);
        do
        {
            drawn.Clear();
            minimap.Draw(view, MapScene.Default, contacts.AsReadOnlySpan(), Now, drawn);
        } while (drawn.GrowIfShort());
        uploader.Upload(drawn, mesh);
    }

    public void OnDestroy()
    {
        contacts.Dispose();
        Destroy(mesh);
    }
}
